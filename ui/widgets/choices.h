#pragma once

#include <QSpinBox>
#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace lightsout {

/// A row of buttons of which at most one is chosen. It shows what it is told, and reports a click.
class ChoiceRow : public QWidget
{
    Q_OBJECT

public:
    /// Each entry is a button's object name and its text.
    explicit ChoiceRow(const QList<std::pair<QString, QString>> &entries);

    QPushButton *button(int index) const { return m_buttons[index]; }
    /// With -1 none is chosen.
    void setChosen(int index);

signals:
    void clicked(int index);

private:
    QList<QPushButton *> m_buttons;
    int m_chosen = -1;
};

/// A checkable button with a title above a line of explanation.
QPushButton *choiceCard(const QString &name, const QString &title, const QString &summary);

/// A number between a minus and a plus.
QSpinBox *stepper(const QString &name, int lowest, int highest);

/// A horizontal one that a click does not take the keyboard to.
QSlider *slider(const QString &name, int lowest, int highest);

/// A control below a small caption, which also names it for screen readers.
class Captioned : public QWidget
{
    Q_OBJECT

public:
    Captioned(const QString &caption, QWidget *control);

    void setCaption(const QString &caption);
    /// Shown across from the caption.
    void setValue(const QString &value);

private:
    QWidget *m_control;
    QLabel *m_caption;
    QLabel *m_value;
};

} // namespace lightsout
