"""What the solver has to say appears where the reader is looking."""

import pytest
from playwright.sync_api import expect

from pasoapaso import generate

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True},
    "laptop": {"viewport": {"width": 1280, "height": 650}},
}
TO_THE_BOTTOM_EDGE = "button => button.scrollIntoView({ block: 'end' })"


def press_at_the_bottom_edge(reader, part):
    button = reader.button(f"Resolver parte {part}")
    button.evaluate(TO_THE_BOTTOM_EDGE)
    button.click()


@pytest.mark.breaks_things
@pytest.mark.parametrize("screen", SCREENS)
def test_progress_errors_and_warnings(new_reader, host, screen):
    reader = new_reader(**SCREENS[screen])
    host.faults["stdlib-"] = host.stall
    reader.open("2020/11/").paste("LLL\nLxL\nLLL\n")
    for part in 1, 2:
        press_at_the_bottom_edge(reader, part)
        expect(reader.button("Cancelar")).to_be_in_viewport(ratio=1)
        bar = reader.solver.get_by_role("progressbar")
        expect(bar).to_be_in_viewport(ratio=1)
    expect(reader.card(2)).to_contain_text("En cola")
    expect(reader.card(1)).to_contain_text("Calculando")
    host.faults.clear()
    reader.button("Cancelar").click()
    host.closing.set()
    expect(reader.solver.get_by_text("Cancelado")).to_be_in_viewport(ratio=1)
    expect(reader.button("Resolver parte 2")).to_be_focused()
    expect(reader.card(2)).not_to_contain_text("En cola")

    press_at_the_bottom_edge(reader, 1)
    expect(reader.alert).to_contain_text("Línea 2")
    expect(reader.alert).to_be_in_viewport(ratio=1)

    reader.paste(generate(2021, 14))
    press_at_the_bottom_edge(reader, 2)
    other_day = reader.alert.get_by_role("link", name="2021/14")
    expect(other_day).to_be_in_viewport(ratio=1)

    reader.paste(generate(2020, 11) * 2)
    press_at_the_bottom_edge(reader, 1)
    warning = reader.card(1).locator(".warning").first
    expect(warning).to_be_in_viewport(ratio=1)
    expect(warning).to_contain_text("dos veces")
    expect(reader.output(1)).to_be_in_viewport(ratio=1)

    reader.paste(generate(2020, 11))
    assert reader.solve(1)
    expect(reader.card(1).locator(".caveats")).to_be_empty()

    reader.button("Dibujar").evaluate(TO_THE_BOTTOM_EDGE)
    reader.button("Dibujar").click()
    expect(reader.solver.locator(".editor canvas")).to_be_in_viewport(ratio=0.9)
    expect(reader.button("Deshacer")).to_be_in_viewport(ratio=1)
