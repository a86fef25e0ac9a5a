#include "core/session/workbench.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"

#include <QScopedValueRollback>

namespace lightsout {

Workbench::Workbench(Document &document, const Adviser &adviser)
    : m_document(document)
    , m_adviser(adviser)
{
    m_pause.setSingleShot(true);

    connect(&m_pause, &QTimer::timeout, this, &Workbench::startDiagnosis);
    connect(&adviser, &Adviser::changed, this, [this] {
        if (m_document.isSolving() && m_adviser.isImpossible() && !m_diagnosis
            && !m_diagnoser.isBusy() && !m_pause.isActive())
            m_pause.start(std::chrono::milliseconds(m_document.attachment() ? 0 : 1200));
    });
    connect(&document, &Document::aboutToSetUp, this, [this] {
        m_picked.reset();
        m_isTeaching = false;
        m_assumed.clear();
        m_beforeHole.clear();
    });
}

void Workbench::follow()
{
    m_diagnosis.reset();
    m_diagnoser.stop();
    m_pause.stop();
    if (m_isChanging)
        return;
    // Undo may have taken back some wires of the picked button. Teaching goes on if any are left.
    const Rules &rules = m_document.game().rules();
    if (m_picked
        && (m_document.isBlank() || !m_document.isSolving() || !rules.canBeButton(*m_picked)))
        m_picked.reset();
    const bool wasTeaching = std::exchange(m_isTeaching, false);
    m_isTeaching = wasTeaching && m_picked && std::ranges::count(unshownButtons(), *m_picked) == 0;
}

Puzzle Workbench::puzzle() const
{
    return m_document.isBlank() ? Puzzle::classic(Board({5, 5}))
                                : m_document.game().remainingPuzzle();
}

void Workbench::change(const std::function<void(Puzzle &)> &edit, Document::EditStep step)
{
    if (!m_document.isSolving())
        m_document.carryOver();
    Puzzle edited = puzzle();
    edit(edited);
    const QScopedValueRollback changing(m_isChanging, true);
    m_document.edit(std::move(edited), step);
}

void Workbench::paint(Layer layer, Cell light, int value, bool continued)
{
    change(
        [=](Puzzle &edited) {
            if (layer == Layer::Goal)
                edited.goal = edited.goal.withLight(light, value);
            else
                edited.initial.set(light, value);
        },
        continued ? Document::EditStep::Continued : Document::EditStep::New);
}

std::optional<Error> Workbench::changeDesign(const Design &design)
{
    if (auto error = checkStoredSize(design, longestSideInWindow))
        return error;
    if (auto error = checkDesign(design))
        return error;
    pick({});
    change([&](Puzzle &edited) { edited = edited.carriedOver(design, edited.initial); });
    return std::nullopt;
}

std::optional<Error> Workbench::changeRules(const Rules &rules)
{
    return changeDesign(Design(rules, m_document.game().design().appearance));
}

std::optional<Error> Workbench::resize(Size dimensions)
{
    const Design before = puzzle();
    const Rules &old = before.rules;
    if (auto error =
            checkDimensions(old.shape, dimensions, old.isClassic() ? longestSideInWindow : 0))
        return error;
    Design design = resized(before, dimensions);
    Rules &rules = design.rules;
    // A button that is added to a wiring starts without wires, since nobody has shown its rule.
    if (std::holds_alternative<Wiring>(rules.reach)) {
        int number = 0;
        for (const Cell button : rules.possibleButtons()) {
            const bool isNew = rules.hasLevers()
                                   ? ++number > dimensionsOf(old).height
                                   : rules.shapeInfo().hasSide() || !old.size.contains(button);
            if (isNew && dimensions != dimensionsOf(old))
                setWires(rules, button, {});
        }
    }
    return changeDesign(design);
}

std::optional<Error> Workbench::cycleCell(Cell cell)
{
    Design design = m_document.game().design();
    Rules &rules = design.rules;
    const bool wasHole = rules.holes.erase(cell) > 0;
    if (!wasHole)
        m_beforeHole[cell] = m_document.game().lights().at(cell);
    if (rules.locked.erase(cell) > 0) {
        if (rules.shapeInfo().takesHoles())
            rules.holes.insert(cell);
    } else if (!wasHole) {
        rules.locked.insert(cell);
    }
    if (design.appearance.hasNames())
        fillInNames(design);
    if (auto error = changeDesign(design))
        return error;
    if (wasHole)
        paint(Layer::Lights, cell, m_beforeHole[cell] % rules.states, true);
    return std::nullopt;
}

void Workbench::pick(std::optional<Cell> button)
{
    // The player has confirmed this button's wiring.
    if (m_isTeaching && m_assumed[*m_picked] == m_document.game().rules().wiresOf(*m_picked))
        m_assumed.erase(*m_picked);
    m_isTeaching = false;
    m_picked = button;
    m_isTeaching = m_isCorrecting =
        button && !std::ranges::binary_search(unshownButtons(), *button);
    emit changed();
}

void Workbench::showChange(Cell light)
{
    change([&, this](Puzzle &edited) {
        noteAssumedWires(edited.rules);
        if (!std::exchange(m_isTeaching, true))
            setWires(edited.rules, *m_picked, {});
        addStep(edited.rules, *m_picked, light);
        edited.initial.add(light, m_lightsFollow ? 1 : 0);
    });
    emit changed();
}

std::vector<Cell> Workbench::unshownButtons() const
{
    const Rules &rules = m_document.game().rules();
    std::vector<Cell> buttons = rules.possibleButtons();
    if (std::holds_alternative<Wiring>(rules.reach)) {
        std::erase_if(buttons, [&, this](Cell button) {
            const std::vector<Wire> wires = rules.wiresOf(button);
            const auto assumed = m_assumed.find(button);
            return !wires.empty()
                   && ((m_isTeaching && button == m_picked) || assumed == m_assumed.end()
                       || assumed->second != wires);
        });
    }
    return buttons;
}

bool Workbench::lacksWires() const
{
    const Rules &rules = m_document.game().rules();
    return std::holds_alternative<Wiring>(rules.reach)
           && std::ranges::any_of(unshownButtons(),
                                  [&](Cell button) { return !rules.isButton(button); });
}

void Workbench::clearWiring()
{
    Rules rules = m_document.game().rules();
    for (const Cell button : rules.possibleButtons())
        setWires(rules, button, {});
    m_assumed.clear();
    changeRules(rules);
}

std::map<Cell, std::vector<Wire>> Workbench::copiesOfPicked(Likewise how) const
{
    if (!m_picked || !m_document.game().rules().isButton(*m_picked))
        return {};
    std::map<Cell, std::vector<Wire>> copies = wiresLike(m_document.game().rules(), *m_picked, how);
    const std::vector<Cell> unshown = unshownButtons();
    std::erase_if(
        copies, [&](const auto &copy) { return !std::ranges::binary_search(unshown, copy.first); });
    return copies;
}

void Workbench::copyPicked(Likewise how)
{
    const std::map<Cell, std::vector<Wire>> copies = copiesOfPicked(how);
    Rules rules = m_document.game().rules();
    noteAssumedWires(rules);
    for (const auto &[button, wires] : copies) {
        setWires(rules, button, wires);
        if (m_assumed[button] == wires)
            m_assumed.erase(button);
    }
    changeRules(rules);
}

void Workbench::noteAssumedWires(const Rules &rules)
{
    if (std::holds_alternative<Wiring>(rules.reach))
        return;
    m_assumed.clear();
    for (const Cell button : rules.possibleButtons())
        m_assumed[button] = rules.wiresOf(button);
}

void Workbench::startDiagnosis()
{
    m_diagnoser.start(
        [impossible = puzzle(), solvers = m_adviser.solvers()](const StopCheck &stop) {
            return diagnose(solvers->solverFor(impossible.rules, stop), impossible, stop);
        },
        [this](const Diagnosis &found) {
            m_diagnosis = found;
            emit changed();
        });
}

} // namespace lightsout
