#pragma once

#include "core/base/random.h"
#include "core/session/lesson_overlay.h"
#include "core/session/rules_analysis.h"

#include <QVBoxLayout>
#include <QWidget>

class QLabel;

namespace lightsout {

/// The parts of the session that the lessons use.
struct LessonParts
{
    Document &document;
    Adviser &adviser;
    LessonOverlay &overlay;
    RulesAnalyser &analyser;
    Random &random;
    QAction *whyImpossible;
};

/// One lesson of Learn. It follows the board on screen while it is in sight, and leaves
/// nothing on the large board once it is not.
class Lesson : public QWidget
{
    Q_OBJECT

public:
    /// What a lesson shows in the large room of the page: above the board, or in its place if the
    /// stage expands. It may be null.
    QWidget *stage() const { return m_stage; }
    virtual bool appliesTo(const Puzzle &puzzle) const { return !puzzle.rules.hasDialRules(); }

protected:
    explicit Lesson(const LessonParts &parts);

    /// Brings the page up to date, and returns what to mark on the large board.
    virtual BoardMarks present() = 0;
    /// Calls present(), if the page is in sight and its analysis has been loaded.
    void refresh();

    const Game &game() const { return m_parts.document.game(); }
    /// Of the rules on screen. Never null in present(), or while the page is enabled.
    const std::shared_ptr<const RulesAnalysis> &analysis() const { return m_analysis; }
    QVBoxLayout *column() const { return m_column; }

    /// Whether the player may see what gives the answer away.
    bool isUncovered() const;
    /// A card that is shown in place of a part that would give the answer away. Its button uncovers
    /// that part, and counts as help.
    QWidget *makeCover(const QString &name, const QString &text, const QString &buttonText);

    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    const LessonParts m_parts;
    QWidget *m_stage = nullptr;

private:
    std::shared_ptr<const RulesAnalysis> m_analysis;
    QVBoxLayout *m_column;
};

} // namespace lightsout
