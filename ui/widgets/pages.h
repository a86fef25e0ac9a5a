#pragma once

#include <QSplitter>
#include <QStackedWidget>

class QLabel;
class QVBoxLayout;

namespace lightsout {

// The parts that the pages of all places are made of.

/// A page's title above its one instruction. Further widgets stand beside those, or below them
/// where there is no room. It takes the keyboard on a page that has no board.
class PageHeader : public QWidget
{
    Q_OBJECT

public:
    explicit PageHeader(const QString &title = {}, const QString &instruction = {},
                        const QList<QWidget *> &beside = {});

    void setTitle(const QString &title);
    QLabel *instruction() const { return m_instruction; }

private:
    QLabel *m_title;
    QLabel *m_instruction;
};

/// Gives the widget a column with the margins of a page, or those of a side panel.
QVBoxLayout *layOutPage(QWidget *page);
QVBoxLayout *layOutPanel(QWidget *panel);

/// A page that scrolls, of a header and the parts below that.
QWidget *scrollingPage(PageHeader *header, const QList<QWidget *> &parts);

/// Pages of which one is in front. That one gets the keyboard.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    /// Adds the page if it is new.
    void showPage(QWidget *page);
};

/// A page with a side panel. Escape takes the keyboard back to the page's focus proxy.
class PanelPage : public QSplitter
{
    Q_OBJECT

public:
    /// The panel starts with this share of the width.
    void setParts(QWidget *main, QWidget *panel, int percent);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace lightsout
