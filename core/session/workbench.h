#pragma once

#include "core/base/error.h"
#include "core/board/wiring_edits.h"
#include "core/session/adviser.h"
#include "core/solve/diagnosis.h"

#include <QTimer>

namespace lightsout {

/// The work of copying a puzzle from another game into Solve: matching its lights and its shape,
/// and being shown what its buttons do. Each change is an edit of the document, and can be undone.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(Document &document, const Adviser &adviser);

    /// Catches up with the document, without a signal.
    void follow();

    /// The position on screen. Where there is none, an edit starts from a dark classic board.
    Puzzle puzzle() const;
    /// Edits the position, which is first taken to Solve if it is in Play.
    void change(const std::function<void(Puzzle &)> &edit,
                Document::EditStep step = Document::EditStep::New);
    enum class Layer { Lights, Goal };
    /// Sets one light of the position or of the goal.
    void paint(Layer layer, Cell light, int value, bool continued);
    /// The lights and the goal are kept as far as they fit. An error changes nothing.
    std::optional<Error> changeDesign(const Design &design);
    /// The same, for rules with the same cells and states, which keep their appearance.
    std::optional<Error> changeRules(const Rules &rules);
    std::optional<Error> resize(Size dimensions);
    /// A light becomes locked, a locked one a hole, and a hole a light.
    std::optional<Error> cycleCell(Cell cell);

    /// The button whose press is being shown.
    std::optional<Cell> picked() const { return m_picked; }
    void pick(std::optional<Cell> button);
    /// The press of the picked button has moved this light on by a step. The first such light
    /// replaces whatever was only assumed of the button.
    void showChange(Cell light);
    /// Whether the wires of the picked button have been shown, now or before.
    bool isTeaching() const { return m_isTeaching; }
    /// They had been shown when it was picked.
    bool isCorrecting() const { return m_isTeaching && m_isCorrecting; }
    /// The lights follow what is shown, unless the player only copies a rule without pressing.
    void setLightsFollow(bool follow) { m_lightsFollow = follow; }

    /// The buttons that have no wires, or still follow the pattern that was assumed for them.
    std::vector<Cell> unshownButtons() const;
    /// Some of those do nothing, so a puzzle without an answer may yet have one.
    bool lacksWires() const;
    void clearWiring();
    /// What copying the rule of the picked button would give to the buttons not yet shown.
    std::map<Cell, std::vector<Wire>> copiesOfPicked(Likewise how) const;
    void copyPicked(Likewise how);

    /// Empty unless the puzzle in Solve is impossible, and until the player has paused: most
    /// boards are impossible while they are half copied. A screenshot is copied at once.
    const std::optional<Diagnosis> &diagnosis() const { return m_diagnosis; }

signals:
    /// The picked button or the diagnosis. The adviser signals all other changes.
    void changed();

private:
    /// To be called before a wiring is edited, with the puzzle's rules.
    void noteAssumedWires(const Rules &rules);
    void startDiagnosis();

    Document &m_document;
    const Adviser &m_adviser;

    std::optional<Cell> m_picked;
    bool m_isTeaching = false;
    bool m_isCorrecting = false;
    bool m_lightsFollow = true;
    /// What the pattern gave each button, until the button was shown to do just that.
    std::map<Cell, std::vector<Wire>> m_assumed;
    /// The state that each light had before it became a hole.
    std::map<Cell, int> m_beforeHole;
    bool m_isChanging = false;

    std::optional<Diagnosis> m_diagnosis;
    QTimer m_pause;
    TaskRunner m_diagnoser;
};

} // namespace lightsout
