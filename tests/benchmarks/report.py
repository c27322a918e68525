"""Prints Markdown that pastes into docs/manual/performance.md."""

from math import floor, log10


class Report:
    """Prints rows as they come, and keeps targets and remarks for the end."""

    def __init__(self):
        self.targets = []
        self.remarks = []
        self.is_wrong = False

    def table(self, title, *columns):
        print(f"\n### {title}\n")
        self.row(*columns)
        self.row(*["---"] * len(columns))

    def row(self, *cells):
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    def target(self, work, figure, limit, unit):
        """Notes a figure that should not pass `limit`; None if unmeasured."""
        if figure is None:
            row = work, unit(limit), "not measured", verdict(False)
        else:
            row = work, unit(limit), unit(figure), verdict(figure <= limit)
        self.targets.append(row)

    def remark(self, text, is_our_fault=False):
        self.is_wrong |= is_our_fault
        if text not in self.remarks:
            self.remarks.append(text)

    def finish(self):
        if self.targets:
            self.table("Targets", "Work", "At most", "Measured", "Verdict")
            for row in self.targets:
                self.row(*row)
        print("\n### Failures and disagreements\n")
        print("\n".join(f"- {text}" for text in self.remarks) or "None.")


def verdict(is_met):
    return "met" if is_met else "**missed**"


def rounded(value):
    """To three significant digits, with no exponent."""
    decimals = max(0, 2 - floor(log10(value))) if value else 0
    text = f"{value:,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def duration(seconds):
    if seconds >= 1:
        return f"{rounded(seconds)} s"
    return f"{rounded(seconds * 1000)} ms"


def weight(size):
    if size >= 1e6:
        return f"{rounded(size / 1e6)} MB"
    return f"{rounded(size / 1e3)} KB"


def times(ratio):
    return f"1/{rounded(1 / ratio)}" if ratio < 0.1 else f"{rounded(ratio)}×"
