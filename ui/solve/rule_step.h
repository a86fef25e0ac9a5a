#pragma once

#include "core/session/session.h"
#include "ui/solve/step_panel.h"
#include "ui/widgets/actions.h"

class QLabel;
class QPushButton;

namespace lightsout {

class ChoiceRow;
class ContradictionView;
class DialChoices;
class RuleTable;

/// The second step: a click names a button, and then the lights that it changed. Beside the board
/// are the three ways to give the rule.
class RuleStep : public StepPanel
{
    Q_OBJECT

public:
    RuleStep(Session &session, const ActionSet &actions);

    /// It stands in the place of the board while it is in use.
    RuleTable *table() const { return m_table; }
    bool usesTable() const { return way() == Way::Table; }

    void refresh() override;
    QString instruction() const override;
    BoardMarks marks() const override;
    BoardView::Input input() const override;
    void click(Press press) override;
    void paint(Cell light, int value, bool continued) override;

private:
    /// In the order of their buttons.
    enum class Way { Known, Trying, Table };

    Way way() const;
    QWidget *makeKnownRules(const ActionSet &actions);
    void chooseWay(Way way);
    void finishTrial();
    void tellPattern(const Reach &reach, bool wrap);
    void refreshKnownRules();
    QString trialInstruction(Press press) const;

    const Document &m_document;
    Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    /// Until the player picks one, it is the way that suits the rule.
    std::optional<Way> m_chosenWay;
    ChoiceRow *m_ways;
    ChoiceRow *m_reach = nullptr;
    ChoiceRow *m_wrap = nullptr;
    QWidget *m_wrapField = nullptr;
    QWidget *m_reachField = nullptr;
    QWidget *m_knownRules;
    DialChoices *m_dials;
    QLabel *m_status;
    ContradictionView *m_contradiction;
    QPushButton *m_finish;
    QPushButton *m_otherButton;
    QPushButton *m_paste;
    QPushButton *m_next;
    RuleTable *m_table;
};

} // namespace lightsout
