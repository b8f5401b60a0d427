export const children = {
  child: "Kind",
  iAm: "Ich bin ein Kind",
  is: (name?: string) => name ? `${name} ist ein Kind` : "Ist ein Kind",
  gets: (seconds: number | null) =>
    seconds ? `Leichtere Begriffe, ${seconds} Sekunden Zeit` : "Leichtere Begriffe",
  card: (name: string) => `${name} zieht eine Kinderkarte`,
  cardForGuessers: (name: string) => `Kinder raten mit: ${name} zieht eine Kinderkarte`,
  time: (seconds: number) => `Große Sanduhr: ${seconds} Sekunden`,
  cracks: "Nehmt ein Wort, das auch Kinder kennen.",
  asPartner: "Kennt ein Kind deinen Begriff?",
};
