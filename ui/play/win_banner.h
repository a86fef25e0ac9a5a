#pragma once

#include <QFrame>

class QLabel;

namespace lightsout {

struct Context;

/// Takes the header's place after a win, with the result and the next step.
class WinBanner : public QFrame
{
    Q_OBJECT

public:
    explicit WinBanner(const Context &context);

    /// Does what the highlighted button does.
    void takeNextStep();

private:
    void refresh();

    const Context &m_context;
    QLabel *m_headline;
    QLabel *m_result;
};

} // namespace lightsout
