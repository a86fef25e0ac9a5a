#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QPushButton;

namespace lightsout {

struct Context;

/// The exact solver's verdict on the board on screen, and its size and rules.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(const Context &context);

    /// Shows the text for a few seconds, without hiding the verdict.
    void notify(const QString &text);

private:
    void refresh();
    QString verdict() const;
    QString remainder() const;

    const Context &m_context;
    QLabel *m_dot;
    QLabel *m_verdict;
    /// In place of the verdict, where that is "impossible".
    QWidget *m_why;
    QLabel *m_notice;
    QPushButton *m_rules;
    QTimer m_noticeTimer;
};

} // namespace lightsout
