#pragma once

#include "core/session/workbench.h"

namespace lightsout {

/// The ways in which the player lets Solve know what a press does: by telling, by trying a button
/// and marking the lights that changed, and by reporting presses.
class RuleInquiry : public QObject
{
    Q_OBJECT

public:
    RuleInquiry(Document &document, Workbench &workbench);

    /// Catches up with the document, without a signal.
    void follow();

    /// The puzzle's rules are those of the other game. All observations are dropped.
    void tell(const Puzzle &puzzle);
    /// The rules in which only the known buttons have wires, and the plates of a lock.
    Rules knownWiring() const;
    /// A pattern that was told, or that came with a card, is from now on only assumed.
    void doubtPattern();

    /// The press that is being tried.
    std::optional<Press> tried() const { return m_tried; }
    /// What has been marked of its press.
    Board markedChange() const;
    /// Ends the last trial, and begins one in the Rule step.
    void beginTrial(Press press);
    /// The press has moved this light on by this many more states, or back.
    void markChange(Cell light, int steps);
    /// The press is complete, even if nothing is marked. It goes back to the step that it began in.
    void finishTrial();
    /// Without a mark, there was no press.
    void endTrial();

    /// The player has pressed this in the other game. `answer` has the presses that were ringed.
    void reportPress(Press press, const Board &answer);
    /// Of two observations that contradict each other, this one is right.
    void believe(const Observation &right);

signals:
    /// The button that is being tried.
    void changed();

private:
    bool hasMarks() const;

    Document &m_document;
    Workbench &m_workbench;
    std::optional<Press> m_tried;
    Workbench::Step m_stepBefore = Workbench::Step::Rule;
};

} // namespace lightsout
