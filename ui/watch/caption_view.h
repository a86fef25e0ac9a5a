#pragma once

#include "ui/watch/annealer_wording.h"

#include <QWidget>

class QLabel;

namespace lightsout {

/// The annealer's caption. It keeps its height as the text changes.
class CaptionView : public QWidget
{
    Q_OBJECT

public:
    /// A small one leaves out the explanation.
    explicit CaptionView(bool isLarge);

    /// A screen reader says a caption that will stay for a while.
    void showCaption(const AnnealerCaption &caption, bool stays);

private:
    QLabel *m_lead;
    QLabel *m_headline;
    QLabel *m_verdict;
    QLabel *m_explanation;
    QString m_announced;
};

} // namespace lightsout
