#pragma once

#include <QLabel>
#include <QTimer>

class QFormLayout;

namespace lightsout {

/// Chooses a widget's look from those in theme.qss, such as "secondary" or "primary".
void setRole(QWidget *widget, const QString &role);

/// A label that never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, const QString &role = {});

/// A plain label that wraps.
QLabel *paragraph(const QString &text, const QString &role = {}, const QString &name = {});
/// Makes a paragraph fill the rest of a row.
QLabel *besideButtons(QLabel *paragraph);
/// Keeps room for this many lines, so that what is below stays put as the text changes.
void reserveLines(QLabel *label, int lines);
/// A screen reader says the text if it is new.
void setAnnouncedText(QLabel *label, const QString &text);
/// A label without text takes no room.
void setTextOrHide(QLabel *label, const QString &text);

/// Adds a row to the form, with the label level with the field.
void addField(QFormLayout *form, const QString &text, QWidget *field);

/// A rounded box around a column of labels and buttons.
QFrame *card(const QList<QWidget *> &contents);

/// A plain label that titles a section.
QLabel *heading(const QString &text);

/// A plain label of one line that ends in an ellipsis where it lacks room.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(const QString &role = {});

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A large value above a small caption.
class Figure : public QWidget
{
    Q_OBJECT

public:
    Figure(const QString &name, const QString &caption, Qt::Alignment alignment, qreal scale);

    /// Never lets it get too narrow for this value, or for the caption.
    void reserveWidth(const QString &value);
    QString value() const { return m_value->text(); }
    void setValue(const QString &value, const QString &role = {});

private:
    QLabel *m_value;
    QTimer m_renameTimer;
};

} // namespace lightsout
