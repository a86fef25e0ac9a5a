#pragma once

#include "core/base/error.h"
#include "core/infer/rule_learner.h"
#include "core/session/adviser.h"
#include "core/solve/diagnosis.h"

namespace lightsout {

/// The puzzle in Solve: the step that the player is at, what is known of the other game, and the
/// edits of its board. Each change is an edit of the document, and can be undone.
class Workbench : public QObject
{
    Q_OBJECT

public:
    enum class Step { Board, Rule, Answer };

    Workbench(Document &document, const Adviser &adviser);

    /// Catches up with the document, without a signal.
    void follow();

    Step step() const { return m_step; }
    void setStep(Step step);

    /// The board is that of a still of the screen, and its Answer step will follow the game there.
    bool awaitsFollowing() const { return m_awaitsFollowing; }
    void setAwaitsFollowing(bool awaits);

    /// The position on screen. Where there is none, an edit starts from a dark classic board.
    Puzzle puzzle() const;
    /// That of the game, with an observation for each move: a ticked step did what it should.
    Evidence evidence() const;
    /// The evidence that still holds once the board has these other cells, states or order.
    Evidence evidenceUnder(const Rules &rules) const;
    const RuleLearner &learner() const;

    /// The puzzle on screen is in Solve, and some of it is only assumed.
    bool isAssumed() const;
    /// It is assumed, and has no answer as it is. That says nothing about the other game.
    bool lacksKnowledge() const;
    /// A game has been picked, and its lights are yet to be set.
    bool awaitsLights() const;
    bool isSolved() const;
    std::optional<Press> nextPress() const;

    /// Replaces the puzzle, with the rule that the evidence gives.
    void commit(const Puzzle &position, const Evidence &evidence,
                Document::EditStep step = Document::EditStep::New,
                const SharedAttachment &attachment = {});
    /// The same for a new puzzle.
    void setUp(const Puzzle &position, const Evidence &evidence,
               const SharedAttachment &attachment = {});
    /// A board that came without rules, and has been given those of this puzzle.
    void setUpBareBoard(const Puzzle &position);
    /// Everything but the lights.
    Game nextLevel() const;

    /// Edits the lights or the goal. The position is first taken to Solve if it is in Play.
    void change(const std::function<void(Puzzle &)> &edit,
                Document::EditStep step = Document::EditStep::New);
    void setGoal(const Goal &goal, Document::EditStep step = Document::EditStep::New);
    enum class Layer { Lights, Goal };
    /// Sets one light of the position or of the goal.
    void paint(Layer layer, Cell light, int value, bool continued);
    /// The lights, the goal and the rule are kept as far as they fit. An error changes nothing.
    std::optional<Error> changeDesign(const Design &design);
    std::optional<Error> resize(Size dimensions);
    /// A light becomes locked, a locked one a hole, and a hole a light.
    std::optional<Error> cycleCell(Cell cell);

    /// Empty unless the Answer step has found that the puzzle, as it is here, has no answer.
    const std::optional<Diagnosis> &diagnosis() const { return m_diagnosis; }

signals:
    void aboutToLeaveStep();
    /// The step or the diagnosis. The adviser signals all other changes.
    void changed();

private:
    Step firstStep() const;
    void diagnoseIfNeeded();

    Document &m_document;
    const Adviser &m_adviser;

    Step m_step = Step::Board;
    /// The next game in Solve is a new puzzle.
    bool m_isNew = true;
    bool m_awaitsFollowing = false;
    /// Made when it is first needed.
    mutable std::optional<RuleLearner> m_learner;
    /// The state that each light had before it became a hole.
    std::map<Cell, int> m_beforeHole;

    std::optional<Diagnosis> m_diagnosis;
    TaskRunner m_diagnoser;
};

} // namespace lightsout
