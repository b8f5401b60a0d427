export const hosting = {
  legal: { title: "Rechtliches", imprint: "Impressum", privacy: "Datenschutz", licences: "Lizenzen" },
  hosting: {
    quit: "Codewort beenden",
    hasQuit: "Codewort ist beendet.",
    hasQuitNote: "Eure Räume warten bis zum nächsten Start. Du kannst dieses Fenster schließen.",
    hostQuit: "Codewort wurde beendet. Beim nächsten Start könnt ihr weiterspielen.",
    hostQuitLink: "Codewort wurde beendet. Zum Weiterspielen braucht ihr einen neuen Link.",
    stranded: (code: string, names: string) =>
      `In Raum ${code} sind alle offline. Ein neues Gerät möchte für ${names} weiterspielen.`,
    hostStranded: (code: string) =>
      `In Raum ${code} fehlt die Spielleitung. Ein neues Gerät möchte sie übernehmen.`,
    leadsForGood: "Die Spielleitung bleibt dann bei diesem Gerät.",
    leadsMeanwhile: "Es vertritt die Spielleitung, bis sie zurück ist.",
    recover: "Raum übergeben",
    recoverThere: "Wähle an dem Computer, auf dem Codewort läuft, „Raum übergeben“.",
    askToRecover: "Bitte die Person, auf deren Computer Codewort läuft, dort „Raum übergeben“ zu wählen.",
    orInTerminal: "Oder gib dort in ein Terminal ein:",
    lockedOut: (code: string) => `Raum ${code} ist abgeschlossen. So kommt niemand wieder rein.`,
    unlock: "Raum aufschließen",
    comeBack: "Warst du schon dabei? Tippe auf deinen Namen.",
    comeBackToo: "Spielt noch jemand an diesem Gerät mit?",
    onlyLocal: {
      network: "Dieser Link geht nur in deinem WLAN. Gäste von anderswo kommen damit nicht rein.",
      computer: "Dieser Link geht nur auf diesem Computer. Deine Gäste kommen damit nicht rein.",
    },
    askForLink: "Einen Link fürs Internet gibt es an dem Computer, auf dem Codewort läuft.",
    byLink: "Diese Einladung geht von überall.",
    linkOffline: "Keine Verbindung. Bleibt das so, frag nach dem neuen Link.",
    help: {
      title: "Handys kommen nicht rein?",
      nobodyCame: "Bisher ist kein Handy angekommen.",
      noNetwork: "Codewort ist nur auf diesem Computer zu erreichen.",
      tryIt: "Scanne nach jedem Schritt neu. Sobald ein Gerät ankommt, steht es hier.",
      arrived: "Ein Gerät ist angekommen. Diese Adresse funktioniert.",
      restart: "Ohne „--host“ starten",
      onlyHost: (host: string) =>
        `Codewort wurde mit „--host ${host}“ gestartet und ist nur unter dieser Adresse zu erreichen. Beende es und starte es ohne diese Angabe.`,
      network: "WLAN und Adresse prüfen",
      networkNote:
        "Handys und Computer müssen ins selbe WLAN, aber nicht ins Gäste-WLAN. Schalte überall das VPN aus.",
      addresses: "Probiere eine andere Adresse dieses Computers:",
      oneAddress: "Dieser Computer hat nur diese eine Adresse.",
      noAddress: "Dieser Computer hat keine Adresse. Ist er im WLAN?",
      kinds: { wifi: "WLAN", cable: "Kabel", unknown: "Netzwerk", virtual: "VPN oder virtuell" },
      works: "funktioniert",
      firewall: "Firewall öffnen",
      firewallNote: "Laden die Handys endlos, liegt es oft an der Firewall dieses Computers.",
      firewallSteps: {
        windows: [
          "Öffne „Windows-Sicherheit“ und dort „Firewall- und Netzwerkschutz“.",
          "Wähle „Zugriff von App durch Firewall zulassen“, dann „Einstellungen ändern“.",
          "Setze bei „Codewort“ oder „Python“ alle Haken: vor dem Namen, bei „Privat“ und bei „Öffentlich“.",
          "Hat dein Virenschutz eine eigene Firewall, erlaube Codewort auch dort.",
        ],
        macos: [
          "Öffne die Systemeinstellungen und dort „Netzwerk“, „Firewall“ und „Optionen“.",
          "Schalte „Alle eingehenden Verbindungen blockieren“ aus.",
          "Stelle „Codewort“ oder „Python“ auf „Eingehende Verbindungen erlauben“.",
        ],
        linux: [
          "Öffne ein Terminal.",
          "Gib unter Ubuntu, Mint oder Debian die erste Zeile ein, unter Fedora oder openSUSE die zweite.",
        ],
      },
      hotspot: "Hotspot eines Handys",
      hotspotNote: "Im Hotel, in der Schule und im Gäste-WLAN finden sich die Geräte oft nicht.",
      hotspotSteps: [
        "Schalte auf einem Handy den Hotspot ein. Das Spiel verbraucht dabei kein Datenvolumen.",
        "Verbinde diesen Computer und die anderen Handys mit dem Hotspot.",
        "Scanne den neuen QR-Code. Er erscheint von selbst.",
      ],
    },
    link: {
      title: "Link fürs Internet",
      purpose:
        "Damit spielen Gäste von überall mit, auch über Mobilfunk. Er kostet nichts und braucht kein Konto.",
      warning:
        "Alle, die den Link haben, erreichen das Spiel auf diesem Computer. Die Daten laufen über die Firma Cloudflare, die sie lesen kann und deren Bedingungen gelten.",
      open: "Link einschalten",
      needsPort: "Der Link braucht den ausgehenden Port 7844. In Schulen und Firmen ist der oft gesperrt.",
      starting: "Der Link kommt in etwa einer halben Minute …",
      ready: "Der Link steht, auch im QR-Code.",
      readyNote:
        "Er gilt, bis du ihn ausschaltest oder Codewort beendest. Findet ein Gast die Seite nicht, hol einen neuen. Den brauchen dann alle.",
      close: "Link ausschalten",
      renew: "Neuen Link holen",
      troubles: {
        interrupted:
          "Der Link hat die Verbindung verloren. Kommt sie binnen fünf Minuten zurück, gilt er weiter.",
        failed: "Der Link ließ sich nicht einschalten. Ist dieser Computer im Internet?",
        hung: "Der Link bekommt keine Verbindung. Vielleicht sperrt dieses Netz den ausgehenden Port 7844.",
        died: "Der Link ist abgebrochen.",
      },
      rateLimited: "Cloudflare wurde zu oft nach einem Link gefragt und braucht fünf Minuten Pause.",
      goesOn: "Wir versuchen es von selbst wieder. Im WLAN läuft alles wie bisher.",
      gone: (code: string) => `Der Link zu Raum ${code} gilt nicht mehr. Deine Gäste brauchen einen neuen.`,
      changed: "Der Link ist neu. Schick ihn deinen Gästen, dann holen sie sich ihre Plätze zurück.",
      missing: "Dafür braucht dieser Computer das kostenlose Programm „cloudflared“ von Cloudflare.",
      download: {
        windows: "Lade die Datei „cloudflared-windows-amd64.msi“ herunter und öffne sie.",
        macos:
          "Lade die Datei mit der Endung „.pkg“ herunter und öffne sie: „arm64“ für Apple-Chips, sonst „amd64“.",
        linux: "Lade das Paket für dein System herunter, „.deb“ oder „.rpm“, und installiere es.",
      },
      downloads: "Zu Cloudflares Downloads",
      terminal: {
        windows: "Oder gib im Terminal ein:",
        macos: "Oder gib, wenn du Homebrew hast, im Terminal ein:",
        linux: "Unter Ubuntu, Mint und Debian geht das im Download-Ordner so:",
      },
      noticed: "Sobald es installiert ist, geht es hier von selbst weiter.",
    },
  },
};
