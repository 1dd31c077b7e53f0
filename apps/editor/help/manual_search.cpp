#include "editor/help/manual_search.hpp"

#include "editor/help/manual_pages.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QRegularExpression>
#include <QTextDocument>
#include <cmath>
#include <set>

namespace tenon::editor {
namespace {

constexpr std::size_t most_results = 30;
constexpr qsizetype most_query_words = 12;

/// Splits a query into lower-case words without their endings, so that "spawning" also finds "spawn".
QStringList query_stems(const QString& query) {
    static const QRegularExpression separator{R"([\W_]+)", QRegularExpression::UseUnicodePropertiesOption};
    static const QRegularExpression ending{"(?<=...)(ing|ies|ed|es|e|y|(?<!s)s)$"};
    static const QStringList filler{"a",  "an", "and", "can", "do", "does", "for", "how",  "i",    "in",
                                    "is", "it", "my",  "of",  "on", "the",  "to",  "what", "when", "with"};
    QStringList stems;
    for (QString word : query.toLower().split(separator, Qt::SkipEmptyParts)) {
        if (!filler.contains(word)) {
            stems.append(word.remove(ending));
        }
    }
    stems.removeDuplicates();
    return stems.mid(0, most_query_words);
}

/// Counts the words in the text that start with the stem. A capital inside a name such as RigidBody starts a
/// word.
int count_words(const QString& text, const QString& stem) {
    int count = 0;
    for (qsizetype at = text.indexOf(stem, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(stem, at + 1, Qt::CaseInsensitive)) {
        const bool starts_word =
            at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower());
        count += starts_word ? 1 : 0;
    }
    return count;
}

/// Scores one word in one section. Repeats add less and less, and count less in a long section.
double word_score(const ManualSection& section, const QString& stem) {
    constexpr double typical_length = 900;
    const double repeats = count_words(section.text, stem);
    const double saturation = 0.6 + (0.6 * static_cast<double>(section.text.size()) / typical_length);
    return (2 * repeats / (repeats + saturation)) + (count_words(section.heading, stem) > 0 ? 2.5 : 0) +
           (count_words(section.page_title, stem) > 0 ? 0.7 : 0);
}

/// These pages mention many features, but teach none of them.
bool is_background(const ManualSection& section) {
    static const QStringList pages{"README.md", "architecture.md", "contributing.md", "editor-internals.md",
                                   "performance.md"};
    return pages.contains(section.link.section('#', 0, 0));
}

}  // namespace

ManualSearch::ManualSearch(const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::set<std::filesystem::path> files{std::filesystem::directory_iterator{folder, ignored}, {}};
    for (const std::filesystem::path& file : files) {
        QTextDocument page;
        if (file.extension() != ".md" || !load_manual_page(file, page)) {
            continue;
        }
        const std::vector<ManualHeading> headings = manual_headings(page);
        for (const auto& [heading, anchor] : headings) {
            ManualSection section{.link = to_qt(file.filename().native()) + '#' + anchor,
                                  .page_title = headings.front().block.text(),
                                  .heading = heading.text()};
            for (QTextBlock block = heading.next();
                 block.isValid() && block.blockFormat().headingLevel() == 0; block = block.next()) {
                section.text += block.text() + '\n';
            }
            sections_.push_back(std::move(section));
        }
    }
}

std::vector<const ManualSection*> ManualSearch::find(const QString& query) const {
    struct Match {
        double score = 0;
        int words = 0;
        const ManualSection* section = nullptr;
    };
    std::vector<Match> matches(sections_.size());
    for (const QString& stem : query_stems(query)) {
        std::vector<double> scores;
        scores.reserve(sections_.size());
        for (const ManualSection& section : sections_) {
            scores.push_back(word_score(section, stem));
        }
        const auto having = std::ranges::count_if(scores, [](double score) { return score > 0; });
        const double rarity =
            std::log(1 + (static_cast<double>(scores.size()) / static_cast<double>(1 + having)));
        for (const auto& [match, score, section] : std::views::zip(matches, scores, sections_)) {
            match = {.score = match.score + (score * rarity * (is_background(section) ? 0.5 : 1)),
                     .words = match.words + (score > 0 ? 1 : 0),
                     .section = &section};
        }
    }
    std::erase_if(matches, [](const Match& match) { return match.words == 0; });
    std::ranges::stable_sort(matches, std::greater{},
                             [](const Match& match) { return match.score * match.words; });
    return {std::from_range,
            matches | std::views::take(most_results) | std::views::transform(&Match::section)};
}

}  // namespace tenon::editor
