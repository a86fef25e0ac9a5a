#pragma once

#include "core/board/presets.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace lightsout {

class BoardView;
class SizeFields;

/// The fields of the Rules dialog.
class RulesForm : public QWidget
{
    Q_OBJECT

public:
    explicit RulesForm(const Puzzle &puzzle);

    const Design &design() const { return m_design; }
    /// For a change that was made by clicking on a board, and would be work to make again.
    void setClickedDesign(const Design &design);
    bool hasClickedWork() const;
    /// Makes the change, but asks first if it would discard such work.
    void confirmDiscarding(bool discardsWork, const std::function<void()> &change);
    /// With the rules and the goal that are chosen.
    Puzzle puzzleFrom(const Board &lights) const;
    /// False while the size that is typed in is past the limit. The rules then keep an earlier one.
    bool isWithinLimit() const;

signals:
    void changed();

private:
    void setDesign(const Design &design);

    void layOut();
    void connectFields();
    void choosePreset(const Preset &preset);
    void chooseReach(int index);
    void chooseShape(int index);
    void chooseNames();
    Goal chosenGoal() const;
    void setGoal(const Puzzle &puzzle);
    void showRules();

    QComboBox *m_preset;
    QComboBox *m_shape;
    SizeFields *m_size;
    QSpinBox *m_states;
    QCheckBox *m_arrows;
    QPushButton *m_names;
    QCheckBox *m_bothWays;
    QCheckBox *m_endsStop;
    QCheckBox *m_wrap;
    QComboBox *m_reach;
    BoardView *m_mask;
    QLabel *m_maskAdvice;
    QComboBox *m_order;
    QComboBox *m_goal;

    Design m_design;
    /// As they were before the size was changed, so that typing "12" loses nothing at "1".
    Design m_beforeResizing;
    bool m_clicked = false;
    Board m_picture;
    bool m_showing = false;
};

} // namespace lightsout
