#pragma once

#include <QWidget>

class QLabel;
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

    Context &m_context;
    QLabel *m_progress;
    QPushButton *m_useSolution;
};

} // namespace lightsout
