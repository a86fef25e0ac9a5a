#pragma once

#include "core/session/workbench.h"

#include <QWidget>

class QPushButton;
class QToolButton;

namespace lightsout {

class BoardView;
class ChoiceRow;
struct PictureReading;

/// The goal of the puzzle in Solve. With a screenshot it asks which of its tiles wins. A goal that
/// is a pattern is drawn on a small board.
class GoalChoices : public QWidget
{
    Q_OBJECT

public:
    GoalChoices(const Document &document, Workbench &workbench);

    void refresh();

private:
    QWidget *makeQuestion();
    void choose(const Goal &goal);
    void chooseKind(Goal::Kind kind);
    void refreshKinds(const Puzzle &puzzle, int chosen);
    void refreshTiles(const PictureReading &reading, std::optional<int> chosen);

    const Document &m_document;
    Workbench &m_workbench;
    ChoiceRow *m_kinds;
    QWidget *m_kindsField;
    /// One for each state.
    QList<QToolButton *> m_tiles;
    ChoiceRow *m_others;
    QWidget *m_question;
    BoardView *m_pattern;
    QWidget *m_patternField;
    /// A pattern is being drawn, though it may still be all the same.
    bool m_isDrawing = false;
};

} // namespace lightsout
