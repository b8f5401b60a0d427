"""What is sent and what is stored share no struct, so a new field changes only one of them."""

import msgspec

from codewort.table.recap.story import Recap
from codewort.table.state import RoomState
from codewort.table.views.view import View


def structs_within(root):
    found = set()

    def visit(node):
        if isinstance(node, msgspec.inspect.StructType):
            if node.cls in found:
                return
            found.add(node.cls)
        if isinstance(node, msgspec.Struct):
            node = msgspec.structs.astuple(node)
        if isinstance(node, tuple):
            for child in node:
                visit(child)

    visit(msgspec.inspect.type_info(root))
    return found


def test_no_stored_struct_is_reachable_from_the_view():
    stored = structs_within(RoomState)
    sent = structs_within(View) | structs_within(Recap)
    assert {"Question", "Verdict", "HouseRules"} <= {struct.__name__ for struct in stored}
    assert {"QuestionView", "VerdictView", "HouseRulesView"} <= {struct.__name__ for struct in sent}
    assert stored & sent == set()
