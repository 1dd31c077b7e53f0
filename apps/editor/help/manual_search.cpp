#include "editor/help/manual_search.hpp"

#include "base/file.hpp"
#include "editor/help/manual_pages.hpp"
#include "editor/help/search_terms.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QTextDocument>
#include <QTextTable>
#include <cmath>

namespace tenon::editor {
namespace {

constexpr std::size_t most_results = 30;

/// The weight of the headers, and of the pages that mention many features but teach none of them.
constexpr double background_weight = 0.5;

double weight_of_page(const QString& file_name) {
    static const QStringList background{"README.md", "architecture.md", "contributing.md",
                                        "editor-internals.md", "performance.md"};
    return background.contains(file_name) ? background_weight : 1;
}

/// Scores one term in one section. Repeats add less and less, and count less in a long section.
double term_score(const ManualSection& section, const QString& term) {
    constexpr double typical_length = 900;
    const auto repeats = static_cast<double>(find_term(section.text, term).size());
    const double saturation = 0.6 + (0.6 * static_cast<double>(section.text.size()) / typical_length);
    return (2 * repeats / (repeats + saturation)) + (find_term(section.heading, term).empty() ? 0 : 2.5) +
           (find_term(section.page_title, term).empty() ? 0 : 0.7);
}

QString first_link_in(const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (range.format.isAnchor()) {
            return range.format.anchorHref();
        }
    }
    return {};
}

/// Returns the block's table cell, which is invalid outside a table.
QTextTableCell cell_of(const QTextBlock& block) {
    const QTextCursor cursor{block};
    return cursor.currentTable() != nullptr ? cursor.currentTable()->cellAt(cursor) : QTextTableCell{};
}

}  // namespace

QString ManualSection::excerpt(const QStringList& terms) const {
    constexpr qsizetype longest = 90;
    constexpr qsizetype lead_in = 25;
    const QStringList lines = text.split('\n');
    const QString line = std::ranges::max(lines, {}, [&](const QString& each) {
                             return count_terms(each, terms);
                         }).simplified();
    qsizetype first = line.size();
    for (const QString& term : terms) {
        const std::vector<qsizetype> places = find_term(line, term);
        first = places.empty() ? first : std::min(first, places.front());
    }
    const bool is_late = first < line.size() && first > longest - lead_in;
    const QString shown = is_late ? "…" + line.mid(line.lastIndexOf(' ', first - lead_in) + 1) : line;
    return shown.size() > longest ? shown.left(longest) + "…" : shown;
}

ManualSearch::ManualSearch(const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : files_below(folder, ".md")) {
        if (QTextDocument page; load_manual_page(folder / file, page)) {
            add_page(to_qt(file.native()), page);
        }
    }
    for (const std::filesystem::path& header : files_below(folder / api_reference_link, ".hpp")) {
        sections_.push_back({.link = to_qt((api_reference_link / header).native()),
                             .page_title = "C++ API reference",
                             .heading = to_qt(header.native()),
                             .text = to_qt(read_file(folder / api_reference_link / header).value_or(""))
                                         .remove("///<")
                                         .remove("///")
                                         .remove("//"),
                             .weight = background_weight});
    }
}

void ManualSearch::add_page(const QString& file_name, const QTextDocument& page) {
    const std::vector<ManualHeading> headings = manual_headings(page);
    for (const auto& [heading, anchor] : headings) {
        ManualSection section{.link = file_name + '#' + anchor,
                              .page_title = headings.front().block.text(),
                              .heading = heading.text(),
                              .weight = weight_of_page(file_name)};
        for (QTextBlock block = heading.next(); block.isValid() && block.blockFormat().headingLevel() == 0;
             block = block.next()) {
            const QTextTableCell cell = cell_of(block);
            if (!cell.isValid() || !file_name.startsWith("from-")) {
                section.text += (cell.isValid() && cell.column() > 0 ? ": " : "\n") + block.text();
            } else if (cell.row() > 0 && cell.column() == 1) {
                // A row that translates another engine's name leads straight to the page that it links to.
                const QString link = first_link_in(block);
                sections_.push_back({.link = link.isEmpty() ? section.link : link,
                                     .page_title = section.page_title,
                                     .heading = block.previous().text(),
                                     .text = block.text()});
            }
        }
        section.text = section.text.trimmed();
        sections_.push_back(std::move(section));
    }
}

QStringList ManualSearch::terms_of(const QString& query) const {
    return search_terms(query, [this](const QString& name) {
        return std::ranges::any_of(sections_,
                                   [&](const ManualSection& each) { return term_score(each, name) > 0; });
    });
}

std::vector<const ManualSection*> ManualSearch::find(const QString& query) const {
    struct Match {
        double score = 0;
        int terms = 0;
        const ManualSection* section = nullptr;
    };
    std::vector<Match> matches(sections_.size());
    for (const QString& term : terms_of(query)) {
        std::vector<double> scores;
        scores.reserve(sections_.size());
        for (const ManualSection& section : sections_) {
            scores.push_back(term_score(section, term));
        }
        const auto having = std::ranges::count_if(scores, [](double score) { return score > 0; });
        const double rarity =
            std::log(1 + (static_cast<double>(scores.size()) / static_cast<double>(1 + having)));
        for (const auto& [match, score, section] : std::views::zip(matches, scores, sections_)) {
            match = {.score = match.score + (score * rarity * section.weight),
                     .terms = match.terms + (score > 0 ? 1 : 0),
                     .section = &section};
        }
    }
    std::erase_if(matches, [](const Match& match) { return match.terms == 0; });
    std::ranges::stable_sort(matches, std::greater{},
                             [](const Match& match) { return match.score * match.terms; });
    return {std::from_range,
            matches | std::views::take(most_results) | std::views::transform(&Match::section)};
}

}  // namespace tenon::editor
