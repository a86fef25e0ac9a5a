#pragma once

#include "core/session/rules_analysis.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace lightsout {

class Lesson;
struct Context;

/// The five lessons, one at a time.
class LearnPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LearnPanel(Context &context);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makePracticeCard();
    void showChosenLesson();

    Context &m_context;
    QComboBox *m_choice;
    QVBoxLayout *m_layout;
    /// Both are made when first needed, which keeps them out of the start-up time.
    std::optional<RulesAnalyser> m_analyser;
    std::map<int, Lesson *> m_lessons;
};

} // namespace lightsout
