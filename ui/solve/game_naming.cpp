#include "ui/solve/game_naming.h"

#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "ui/solve/puzzle_kinds.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QDialog>
#include <QLineEdit>
#include <QVBoxLayout>

namespace lightsout {

namespace {

struct GameNaming
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::GameNaming)
};

} // namespace

QString titleOf(const KnownGame &known)
{
    const std::optional<Evidence> &evidence = known.game.evidence();
    if (!known.name.isEmpty())
        return known.name;
    if (!evidence || evidence->looks.empty())
        return kindName(known.game.design());
    return capitalised(QLocale().createSeparatedList(
        colourNames(evidence->looks).mid(0, known.game.rules().states)));
}

QString captionOf(const Game &game)
{
    return capitalised(boardName(game.design())) + " · " + rulesText(game.rules());
}

void askForGameName(QWidget *parent, MyGames &myGames, const KnownGame &known)
{
    constexpr int longestGameName = 60;
    auto *dialog = new QDialog(parent);
    auto *name = new QLineEdit(known.name);
    name->setObjectName("gameName");
    name->setPlaceholderText(titleOf({known.game}));
    name->setMaxLength(longestGameName);
    name->selectAll();
    QVBoxLayout *column = layOutDialog(dialog, GameNaming::tr("Name This Game"));
    column->addWidget(new Captioned(GameNaming::tr("Name"), name));
    column->addWidget(paragraph(
        GameNaming::tr("Its rule, its goal and its colours are kept on Solve's first page."),
        "secondary"));
    addButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(dialog, &QDialog::accepted, &myGames, [=, &myGames] {
        myGames.store({known.game, name->text().simplified(), known.file});
    });
    showDialog(dialog);
    name->setFocus();
}

} // namespace lightsout
