#pragma once

#include "core/session/workbench.h"
#include "ui/solve/picture_editor.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QPushButton;
class QSpinBox;

namespace lightsout {

class Captioned;
class ChoiceRow;

/// The goal, the size and the looks of a puzzle in a screenshot, by the picture's own colours.
class PictureChoices : public QWidget
{
    Q_OBJECT

public:
    PictureChoices(const Document &document, Workbench &workbench, PictureEditor &editor,
                   ActionSet &actions);

signals:
    void goalChosen();
    void ownGoalRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The buttons that follow those of the looks.
    enum OtherGoal { Either = maxStates, OwnGoal };

    QWidget *makeOrder();
    void fillOrderMenu(QMenu *menu, int position);
    void chooseGoal(int goal);
    void refresh();
    void refreshLooks(const PictureReading &reading);

    const Document &m_document;
    Workbench &m_workbench;
    PictureEditor &m_editor;
    ChoiceRow *m_goal;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_lookCount;
    /// The states in their order, and then the looks that are holes.
    QList<QPushButton *> m_order;
    Captioned *m_goalField;
    Captioned *m_widthField;
    Captioned *m_heightField;
    Captioned *m_orderField;
};

} // namespace lightsout
