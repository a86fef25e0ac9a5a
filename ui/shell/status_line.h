#pragma once

#include "core/session/scorekeeper.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QPushButton;

namespace lightsout {

/// The exact solver's verdict on the board on screen, and its size and rules.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    StatusLine(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
               QAction *whyImpossible, QAction *chooseRules);

    /// Shows the text for a few seconds, without hiding the verdict.
    void notify(const QString &text);
    /// Shown in place of the verdict and the rules, unless it is empty.
    void setFixedText(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    QString verdict() const;
    QString placeOfLevel() const;
    QString remainder() const;

    const Adviser &m_adviser;
    const Scorekeeper &m_scores;
    QString m_fixedText;
    QLabel *m_dot;
    QLabel *m_verdict;
    /// In place of the verdict, where that is "impossible".
    QPushButton *m_why;
    QLabel *m_notice;
    QPushButton *m_rules;
    QTimer m_noticeTimer;
};

} // namespace lightsout
