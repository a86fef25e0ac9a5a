#pragma once

#include <QPushButton>
#include <QTimer>

#include <functional>

class QComboBox;

namespace lightsout {

/// Icons grow with a large font.
QSize iconSizeFor(const QWidget *widget);

/// A button that a click does not take the keyboard to, so that the board keeps it. Enter presses
/// it, as it does a light.
class QuietButton : public QPushButton
{
public:
    QuietButton(const QString &name, const QString &text);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

QPushButton *quietButton(const QString &name, const QString &text, const QString &role = {});

/// Such a button that triggers the action and is enabled when it is.
QPushButton *actionButton(QAction *action, const QString &text, const QString &role = {});

/// Such a button that opens the menu.
QPushButton *menuButton(const QString &name, const QString &text, QMenu *menu);

/// Such a button with an icon, and its text as the tool tip.
QPushButton *iconButton(const QString &name, const QString &iconName, const QString &text);

/// One whose list follows the style sheet.
QComboBox *comboBox(const QString &name);

/// Steps through a lesson for as long as it is checked and in sight.
class RunButton : public QuietButton
{
    Q_OBJECT

public:
    /// `begin` is called as a run starts, and returns the time between its steps.
    RunButton(const QString &name, const std::function<std::chrono::milliseconds()> &begin);

signals:
    void stepDue();

protected:
    void hideEvent(QHideEvent *) override { setChecked(false); }

private:
    QTimer m_timer;
};

} // namespace lightsout
