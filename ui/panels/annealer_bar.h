#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace lightsout {

struct Context;

/// The annealer's controls, and a line on how it is doing.
class AnnealerBar : public QWidget
{
    Q_OBJECT

public:
    explicit AnnealerBar(Context &context);

private:
    QLayout *makeRunControls();
    void refresh();
    QString progress() const;
    void fillSolutionMenu();

    Context &m_context;
    QLabel *m_progress;
    QPushButton *m_useSolution;
    QMenu *m_solutionMenu;
};

} // namespace lightsout
