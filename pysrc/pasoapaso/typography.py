"""Los caracteres que ponen los procesadores de textos, y qué había antes."""

# «\r\r\n» es un CRLF que Windows ha convertido por segunda vez, y «\v», el
# salto de línea manual de Word.
LINE_BREAKS = "\r\r\n", "\r\n", "\r", "\v", "\x85", "\u2028", "\u2029"
# Cada texto, con los caracteres que aparecen en su lugar.
STAND_INS = {
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
    " ": "\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    '"': "“”„«»",
    "'": "‘’",
    "-": "\u2010\u2011\u2012\u2212",
    "*": "∗",
    "..": "‥",
    "...": "…",
    "->": "→⟶➔\uf0e0\U0001f86a",  # Las dos últimas son las de Word.
    "ff": "ﬀ",
    "fi": "ﬁ",
    "fl": "ﬂ",
    "ffi": "ﬃ",
    "ffl": "ﬄ",
    "st": "ﬅﬆ",
}
PLAIN = {ord(odd): text for text, odds in STAND_INS.items() for odd in odds}
PLAIN |= {code + 0xFEE0: chr(code) for code in range(33, 127)}  # Anchos.
# Van aparte porque no dicen cuántos guiones había.
DASHES = dict.fromkeys(map(ord, "–—―"), "-")
END_MARKS = "\f\x1a"  # El salto de página y Ctrl-Z.


def unify_line_breaks(text: str) -> str:
    """El texto, con «\\n» en todos sus saltos de línea."""
    for line_break in LINE_BREAKS:
        text = text.replace(line_break, "\n")
    return text


def plain(text: str, keep_dashes: bool) -> str:
    """Las mismas líneas, con todo lo que no ofrece dudas devuelto a ASCII."""
    if not text.isascii():
        text = text.translate(PLAIN if keep_dashes else PLAIN | DASHES)
    body = text.rstrip(" \t\n" + END_MARKS)
    ending = text[len(body) :].translate(dict.fromkeys(map(ord, END_MARKS)))
    # Donde hay líneas en blanco, el cambio de página puede poner o quitar una.
    if "\f" in body and "\n\n" not in body:
        body = "\n".join(row.strip("\f") or row for row in body.split("\n"))
    return body + ending


def complaint(stray: str) -> str:
    """Por qué no vale un carácter que `plain` ha dejado, y de dónde vendrá."""
    if stray == "\f":
        return (
            "aquí hay un salto de página, y no sé si ocupa el lugar de una "
            "línea en blanco. Copia la entrada de su página original."
        )
    if stray == "\x1a":
        return "aquí hay un Ctrl-Z, que marca el final, pero el texto sigue."
    if ord(stray) in DASHES:
        return (
            f"un procesador de textos ha puesto la raya «{stray}», y no sé en "
            "lugar de cuántos guiones. Copia la entrada de su página original."
        )
    if not stray.isprintable():
        return (
            f"aquí hay un carácter invisible, U+{ord(stray):04X}. Bórralo, o "
            "copia la entrada de su página original."
        )
    guess = "¿Lo ha puesto un procesador de textos o un chat?"
    if stray.isalpha() or stray in "¿¡":
        guess = "¿Se ha colado un título u otro texto?"
    return f"el carácter «{stray}» no aparece en ninguna entrada. {guess}"
