#include "ui/rules/names_dialog.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lightsout {

namespace {

QLineEdit *nameField(const QString &objectName, const QStringList &names)
{
    auto *field = new QLineEdit;
    field->setObjectName(objectName);
    field->setMaxLength(maxCells * (longestName + 2));
    field->setText(names.join(", "));
    return field;
}

/// A field that was left alone keeps its names, even those that have a comma in them.
QStringList namesTyped(const QLineEdit *field, const QStringList &before)
{
    if (field->text() == before.join(", "))
        return before;
    QStringList names = field->text().split(u',');
    for (QString &name : names)
        name = name.simplified();
    names.removeAll(QString());
    return names;
}

QStringList lightNamesOf(const Design &design)
{
    return allNames(design).mid(0, design.rules.lightCount());
}

QStringList leverNamesOf(const Design &design)
{
    return allNames(design).mid(design.rules.lightCount());
}

} // namespace

NamesDialog::NamesDialog(Design design, QWidget *parent)
    : QDialog(parent)
    , m_design(std::move(design))
    , m_states(nameField("stateNames", m_design.appearance.stateNames))
    , m_lights(nameField("lightNames", lightNamesOf(m_design)))
    , m_levers(nameField("leverNames", leverNamesOf(m_design)))
{
    auto *form = new QFormLayout;
    addField(form, tr("&States"), m_states);
    addField(form, tr("&Lights"), m_lights);
    addField(form, tr("Le&vers"), m_levers);
    form->setRowVisible(m_levers, m_design.rules.hasLevers());
    m_states->setMinimumWidth(20 * fontMetrics().height());
    QLabel *problem = paragraph({}, "warning", "namesProblem");
    reserveLines(problem, 2);

    QVBoxLayout *layout = layOutDialog(this, tr("Names"));
    layout->addWidget(paragraph(tr("Put commas between the names. States go in the order of a "
                                   "press, and lights row by row. An empty list means no names."),
                                "secondary"));
    layout->addLayout(form);
    layout->addWidget(problem);
    QPushButton *ok = addButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)
                          ->button(QDialogButtonBox::Ok);

    for (QLineEdit *field : {m_states, m_lights, m_levers}) {
        connect(field, &QLineEdit::textChanged, this, [=, this] {
            const Result<Design> renamed = renamedDesign();
            problem->setText(renamed ? QString() : renamed.error().message);
            ok->setEnabled(bool(renamed));
        });
    }
    connect(this, &QDialog::accepted, this, [this] {
        if (const Result<Design> result = renamedDesign())
            emit renamed(*result);
    });
}

Result<Design> NamesDialog::renamedDesign() const
{
    const QStringList states = namesTyped(m_states, m_design.appearance.stateNames);
    const QStringList lights = namesTyped(m_lights, lightNamesOf(m_design));
    const QStringList levers = namesTyped(m_levers, leverNamesOf(m_design));
    for (const auto &[names, count] : {std::pair{states, qint64(m_design.rules.states)},
                                       {lights, m_design.rules.lightCount()},
                                       {levers, leverNamesOf(m_design).size()}}) {
        if (!names.isEmpty() && names.size() != count)
            return Error{tr("One list has %Ln name(s), but needs %L1.", nullptr, int(names.size()))
                             .arg(count)};
        if (const auto error = checkNames(names))
            return *error;
    }
    if (const auto error = checkStateNames(states))
        return *error;

    Design design = m_design;
    Appearance &appearance = design.appearance;
    appearance.arrows =
        appearance.arrows || (states != appearance.stateNames && areDirections(states));
    appearance.stateNames = states;
    appearance.names.clear();
    for (const auto &[names, cells] :
         {std::pair{lights, design.rules.lights()}, {levers, design.rules.possibleButtons()}}) {
        for (qsizetype i = 0; i < names.size(); ++i)
            appearance.names[cells[i]] = names[i];
    }
    if (design.rules.shapeInfo().isWired())
        fillInNames(design);
    return design;
}

} // namespace lightsout
