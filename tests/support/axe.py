"""What axe finds wrong with a page's accessibility."""

from builder.paths import NODE_MODULES


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")
    return [
        (violation["id"], node["html"][:150], node["failureSummary"][:250])
        for violation in found["violations"]
        for node in violation["nodes"][:3]
    ]
