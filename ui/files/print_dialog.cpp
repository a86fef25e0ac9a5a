#include "ui/files/print_dialog.h"

#include "core/solve/plan.h"
#include "core/storage/safe_write.h"
#include "core/text/names.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

namespace lightsout {

namespace {

constexpr int mostNewPuzzles = 120;
constexpr std::chrono::seconds timeForAnAnswer{3};

/// A small board may have fewer different puzzles than are wanted.
Result<std::vector<SheetPuzzle>> newPuzzles(const Puzzle &kind, Grade grade, int count,
                                            quint64 seed, const StopCheck &shouldStop)
{
    const Generator generator(kind, shouldStop);
    std::vector<SheetPuzzle> sheets;
    for (int attempt = 0; std::ssize(sheets) < count && attempt < 4 * count; ++attempt) {
        const Result<GeneratedPuzzle> made = generator.generate(grade, seed + attempt, shouldStop);
        throwIfStopped(shouldStop);
        if (!made)
            return made.error();
        if (std::ranges::count(sheets, made->puzzle, &SheetPuzzle::puzzle) == 0)
            sheets.push_back(
                {PrintDialog::tr("Puzzle %L1").arg(sheets.size() + 1), made->puzzle, {}});
    }
    return sheets;
}

} // namespace

QPageSize usualPaper(const QPageSize &ofPrinter, const QLocale &locale)
{
    if (ofPrinter.isValid() && ofPrinter.id() != QPageSize::Custom)
        return ofPrinter;
    using enum QLocale::Country;
    constexpr std::array usingLetter{Belize,      Canada,     Chile,        Colombia,  CostaRica,
                                     ElSalvador,  Guatemala,  Mexico,       Nicaragua, Panama,
                                     Philippines, PuertoRico, UnitedStates, Venezuela};
    return {std::ranges::count(usingLetter, locale.territory()) > 0 ? QPageSize::Letter
                                                                    : QPageSize::A4};
}

PrintDialog::PrintDialog(Session &session, const QString &chapterId, QString folder,
                         QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_catalogue(session.packs.catalogue())
    , m_folder(std::move(folder))
    , m_form(new QFormLayout)
    , m_subject(comboBox("printSubject"))
    , m_count(stepper("printCount", 1, mostNewPuzzles))
    , m_grade(comboBox("printGrade"))
    , m_paper(comboBox("printPaper"))
    , m_answers(new QCheckBox(tr("With the &answers, on separate pages")))
    , m_note(paragraph({}, "secondary", "printNote"))
{
    m_subject->addItems({tr("The puzzle on screen"), tr("New puzzles like the one on screen")});
    for (const Chapter &chapter : m_catalogue->chapters())
        m_subject->addItem(tr("Chapter: %1").arg(packText(chapter.title, chapter.id)), chapter.id);
    m_subject->setCurrentIndex(chapterId.isEmpty()
                                   ? int(session.document.isBlank() ? NewPuzzles : OnScreen)
                                   : m_subject->findData(chapterId));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMinimumContentsLength(34);
    m_count->setValue(12);
    for (int grade = 0; grade < std::ssize(gradeKeys); ++grade)
        m_grade->addItem(gradeName(Grade(grade)));
    m_grade->setCurrentIndex(int(rememberedGrade(session.preferences)));
    const QPageSize usual =
        usualPaper(QPrinterInfo::defaultPrinter().defaultPageSize(), QLocale::system());
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter, usual.id()}) {
        if (m_paper->findData(int(paper)) < 0)
            m_paper->addItem(QPageSize::key(paper), int(paper));
    }
    m_paper->setCurrentIndex(m_paper->findData(int(usual.id())));
    m_answers->setObjectName("printAnswers");
    // The answer to a level that is being played costs stars.
    m_answers->setChecked(!chapterId.isEmpty() || !session.adviser.isGuarded());

    addField(m_form, tr("&What"), m_subject);
    addField(m_form, tr("How &many"), m_count);
    addField(m_form, tr("&Grade"), m_grade);
    addField(m_form, tr("Pap&er"), m_paper);
    QVBoxLayout *column = layOutDialog(this, tr("Print"));
    column->addLayout(m_form);
    column->addWidget(m_answers);
    column->addWidget(m_note);
    column->addStretch();
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Cancel);
    for (const auto &[name, text, choose] :
         {std::tuple{"savePdf", tr("&Save as PDF…"), &PrintDialog::choosePdfFile},
          {"printNow", tr("&Print…"), &PrintDialog::choosePrinter}}) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        m_startButtons << button;
        connect(button, &QPushButton::clicked, this, choose);
    }
    connect(m_subject, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    refresh();
}

void PrintDialog::refresh()
{
    for (QWidget *field : std::initializer_list<QWidget *>{m_count, m_grade})
        field->setEnabled(m_subject->currentIndex() == NewPuzzles);
    for (QPushButton *button : std::as_const(m_startButtons))
        button->setEnabled(!m_preparer.isBusy());
    m_note->setText(m_preparer.isBusy() ? tr("Making and solving the puzzles…")
                                        : tr("Six puzzles go on a page."));
}

QString PrintDialog::heading() const
{
    if (m_subject->currentIndex() == OnScreen)
        return "Lights Out";
    if (m_subject->currentIndex() == NewPuzzles)
        return "Lights Out · " + boardName(m_session.document.game().design()) + " · "
               + m_grade->currentText();
    const Chapter &chapter = m_catalogue->chapters()[m_subject->currentIndex() - NewPuzzles - 1];
    return "Lights Out · " + packText(chapter.title, chapter.id);
}

void PrintDialog::setUpPage(QPagedPaintDevice &device) const
{
    device.setPageLayout({QPageSize(QPageSize::PageSizeId(m_paper->currentData().toInt())),
                          QPageLayout::Portrait,
                          {16, 16, 16, 16},
                          QPageLayout::Millimeter});
}

void PrintDialog::choosePrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(heading());
    setUpPage(*printer);
    auto *dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        prepareFor([=, this](const std::vector<SheetPuzzle> &puzzles) {
            if (!printSheets(*printer, heading(), puzzles, m_answers->isChecked())) {
                showProblem(this, tr("The puzzles could not be printed."),
                            tr("The printer did not take them. You can save them as PDF instead."));
                return;
            }
            emit printed(tr("Sent %Ln puzzle(s) to the printer", nullptr, int(puzzles.size()))
                         + shortfallOf(puzzles));
            accept();
        });
    });
    showDialog(dialog);
}

void PrintDialog::choosePdfFile()
{
    const auto saveTo = [this](const QString &path, const std::vector<SheetPuzzle> &puzzles) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setTitle(heading());
        setUpPage(writer);
        printSheets(writer, heading(), puzzles, m_answers->isChecked());
        if (const auto error = writeFile(path, buffer.data())) {
            showProblem(this, tr("“%1” could not be saved.").arg(QFileInfo(path).fileName()),
                        describe(*error));
            return;
        }
        emit printed(tr("Saved %Ln puzzle(s) in “%1”", nullptr, int(puzzles.size()))
                         .arg(QFileInfo(path).fileName())
                     + shortfallOf(puzzles));
        accept();
    };
    askWhereToSave(this,
                   {tr("Save as PDF"), QDir(m_folder).filePath(tr("puzzles", "file name") + ".pdf"),
                    tr("PDF files (*.pdf)"), "pdf"},
                   [=, this](const QString &path) { prepareFor(std::bind_front(saveTo, path)); });
}

void PrintDialog::revealIfNeeded(const std::function<void()> &perform)
{
    if (m_subject->currentIndex() == OnScreen && m_answers->isChecked())
        revealThen(this, m_session.adviser, perform);
    else
        perform();
}

QString PrintDialog::shortfallOf(const std::vector<SheetPuzzle> &puzzles) const
{
    const bool isShort =
        m_subject->currentIndex() == NewPuzzles && std::ssize(puzzles) < m_count->value();
    return isShort ? ". " + tr("No more different ones were found.") : QString();
}

void PrintDialog::prepareFor(const Output &output)
{
    const auto prepare = [source = sourceOfPuzzles()](const StopCheck &shouldStop) {
        Result<std::vector<SheetPuzzle>> made = source(shouldStop);
        if (!made)
            return made;
        std::vector<SheetPuzzle> sheets = made.take();
        for (SheetPuzzle &sheet : sheets) {
            sheet.answer = solvePuzzle(ExactSolver(sheet.puzzle.rules, shouldStop), sheet.puzzle,
                                       stopAfter(timeForAnAnswer, shouldStop));
            throwIfStopped(shouldStop);
        }
        return Result(sheets);
    };
    m_preparer.start(prepare, [=, this](const Result<std::vector<SheetPuzzle>> &sheets) {
        refresh();
        if (sheets)
            revealIfNeeded([=] { output(*sheets); });
        else
            showProblem(this, tr("No new puzzle could be dealt."), describe(sheets.error()));
    });
    refresh();
}

std::function<Result<std::vector<SheetPuzzle>>(const StopCheck &)>
PrintDialog::sourceOfPuzzles() const
{
    const Game &game = m_session.document.game();
    if (m_subject->currentIndex() == NewPuzzles)
        return std::bind_front(newPuzzles, game.puzzle(), Grade(m_grade->currentIndex()),
                               m_count->value(), m_session.random.next());
    std::vector<SheetPuzzle> sheets;
    if (m_subject->currentIndex() == OnScreen)
        sheets.push_back({gameTitle(game.origin()), game.puzzle(), {}});
    for (const Level &level : m_catalogue->levelsOf(m_subject->currentData().toString()))
        sheets.push_back({gameTitle(level.origin()), level.puzzle, {}});
    return [sheets](const StopCheck &) { return sheets; };
}

} // namespace lightsout
