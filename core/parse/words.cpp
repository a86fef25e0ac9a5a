#include "core/parse/words.h"

#include "core/parse/symbols.h"

#include <QHash>
#include <QStringList>

#include <array>

namespace lightsout::parse {

namespace {

struct WordGroup
{
    Word word;
    /// Between spaces. A * at an end of one stands for any further letters.
    const char *words;
};

// The words that keep a line from being a title are there in English, German, Spanish, French and
// Chinese. Descriptions are in English.
// clang-format off
constexpr auto wordGroups = std::to_array<WordGroup>({
    {{Rule, Key::States}, "states"},
    {{Filler | Thing | AroundState, Key::Lights}, "lights"},
    {{StandsAlone, Key::Start}, "start initial before"},
    {{Heading, Key::Start}, "board"},
    {{StandsAlone | Rule, Key::Goal}, "goal target"},
    {{StandsAlone | Small, Key::Goal}, "after"},
    {{0, Key::Goal}, "end final"},
    {{Itself | Rule, Key::Self}, "self"},
    {{Rule, Key::Edges}, "edges"},
    {{Rule, Key::Shape}, "shape"},
    {{Rule, Key::Pattern}, "pattern"},
    {{Rule, Key::Wrap}, "wrap"},
    {{Rule, Key::Locked}, "locked"},
    {{Play, Key::Presses}, "presses"},
    {{0, Key::Look}, "look"},
    {{Loose, Key::Ways}, "ways"},
    {{Loose, Key::Ends}, "ends"},

    {{Verb | Rule}, "toggles affects controls changes turns flips rotates adds"},
    {{Verb | Thing}, "switches"},
    {{Filler | Thing}, "button buttons lever levers light lamp lamps"},
    {{Filler}, "and the pressing pulling"},
    {{Thing}, "torch torches switch statue statues dial dials wheel wheels candle candles bulb bulbs "
              "door doors gate gates pillar pillars stone stones tile tiles node nodes cube cubes "
              "clock clocks arrow arrows"},
    {{Itself | Rule}, "itself"},
    {{Nothing | Small}, "nothing none"},
    {{AllOn}, "on lit"},
    {{AllOff}, "off out dark"},
    {{AroundState}, "turn make all every everything the them light lamp lamps are face facing to"},
    {{Command}, "begin end setcounter left right centering hline documentclass usepackage"},
    {{Harmless}, "title name id author date level difficulty source url version par seed"},

    {{Link}, "a an the of in on at by to for from and my de du des del la le les el los las der die "
             "das dem den von und et y en im"},
    {{Heading}, "title name id no. nr level levels lvl puzzle stage room floor world chapter part "
                "round day date time size par score seed difficulty author source url https http "
                "game version page example problem exercise question case test task quest mission "
                "episode dungeon location file grid matrix input legend rätsel aufgabe stufe nivel niveau"},
    {{Small}, "i u you we it they he she them their its it's you're they're that's there's these those "
              "this that there here what which who when whenever where while if unless until because "
              "so but or nor than then is are was were be been being am has have had do does did done "
              "can cannot could may might must shall should will would need needs want wants gotta "
              "try let get gets got go goes keeps stay* become* use uses used using not no never *n't "
              "dont cant only just also too even still always all each every* any* both either "
              "neither other others some except without instead plus again same twice once "
              "exactly please note hint tip warning caution important remember beware "
              "ist sind wird werden kann können muss müssen soll sollen darf dürfen hat haben gibt "
              "nicht kein* nur auch alle alles jede* man sich wenn pro "
              "es son está están esta hay tiene* puede* debe* solo sólo también todo* toda* cada se "
              "sin est sont peut peuvent doit doivent faut pas ne seul* aussi tous tout* chaque il sans "
              "*是* *不* *也* *会* *只* *都* *要* *须* *可以* *所有* *全部* *每个* *每次* *没有* *能*"},
    {{Play}, "press pressed pressing push* pull* click* tap taps tapping touch* hit hits hitting step "
             "steps stepping move moves moved moving make makes solve solved solution win wins winning "
             "finish* max maximum min minimum fewest most least"},
    {{Rule}, "rule rules variant* variation* custom modified goal* target* objective aim desired "
             "result condition wanted require* allow* forbid* illegal limit* restrict* constraint* "
             "toggl* flip flipp* invert* invers* revers* affect* chang* rotat* spin* cycl* "
             "trigger* activat* deactivat* increment* decrement* shift* spread* reach* cascad* "
             "propagat* illuminat* ignit* glow* burning lit unlit off bright dim fill filled match* "
             "clear leave ignor* skip* count counts matter matters mean means apply applies "
             "diag* orthogonal* horizontal* vertical* neighbo* adjacen* surround* nearby opposite "
             "around across above below beside between next sides corners border* boundar* perimeter "
             "rows column columns col cols line lines axis axes cell cells squares block blocks "
             "wrap* torus toroid* donut doughnut cylind* möbius moebius mobius klein spher* periodic "
             "loop loops looping join* connect* linked wired wiring glued pacman pac circular "
             "hex hexagon* honeycomb triang* lattice graph topolog* layers 3d shaped shapes patterns "
             "mask stencil kernel radius range distance moore neumann bishop* rook* sigma "
             "checker* chequer* stripes symmetr* mirrored alternat* order ordered sequence pairs "
             "parity odd evens backwards forwards *clockwise direction* "
             "broken stuck jammed fixed blocked disabled missing holes walls obstacle* gaps "
             "immovable unpress* value values zero zeros zeroes ones 0s 1s ternary tristate trinary "
             "pmod gf zmod 2000 merlin* orbix "
             "ziel* regel* nachbar* zustand* zuständ* schaltet schalten drück* druck rand ränder ecken zeile* "
             "spalte* reihe* leuchtet leuchten einschalten anschalten gesperrt verbunden farben "
             "objetivo meta regla* vecin* estados colores pulsa* cambia* encend* enciend* apaga* borde* "
             "esquinas fila* columna* casilla* objectif règle* voisin* états couleurs appuy* appui* "
             "allum* étein* bords coins ligne* colonne* tore "
             "*目标* *规则* *对角* *相邻* *邻居* *翻转* *切换* *点亮* *熄灭* *循环* *边界* *状态* *颜色* *按* *点击*"},
    {{Heading | Rule}, "colors colours mod modulo modulus neighbors neighbours moves radius range"},
    {{Loose}, "mode keep letter row color colour dark ring circle cross square diamond knight knight's corner edge "
              "center centre middle outer inner hole dead empty turn half whole entire down back"},
    {{Heading | Rule | Limit}, "limit limits max maximum uses budget"},
    {{Limit}, "limited most"},
    {{Rule | Permutation}, "swap* permut* exchang*"},
});
// clang-format on

struct WordTable
{
    QHash<QString, Word> whole;
    /// The spellings with a *. A space marks an end that has none.
    QList<std::pair<QString, int>> parts;

    WordTable()
    {
        for (const auto &[word, words] : wordGroups) {
            for (const QString &spelling : QString(words).split(u' '))
                add(spelling, word);
        }
    }

    void add(const QString &spelling, Word word)
    {
        if (spelling.contains(u'*')) {
            parts.append({QString(u' ' + spelling + u' ').remove(" *").remove("* "), word.roles});
            return;
        }
        Word &known = whole[spelling];
        known = {known.roles | word.roles, std::max(known.key, word.key)};
    }
};

} // namespace

Word wordOf(const Token &token)
{
    static const WordTable table;
    if (token.kind != Token::Word && token.kind != Token::Number)
        return {};
    const QString spelling = stringOf(token.text).toLower().replace(u'’', u'\'');
    Word word = table.whole.value(spelling);
    // A row may have many cells, and none of them needs the slow search.
    if (token.kind == Token::Number || symbolNamed(spelling))
        return word;
    const QString spaced = u' ' + spelling + u' ';
    for (const auto &[part, roles] : table.parts) {
        if (spaced.contains(part))
            word.roles |= roles;
    }
    return word;
}

} // namespace lightsout::parse
