#include "base/text/trimming.hpp"

#include <tenon/po_file.hpp>
#include <tenon/text.hpp>

#include <simdutf.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace tenon {
namespace {

constexpr std::string_view escape_letters = R"(ntrabfv"\)";
constexpr std::string_view escaped_characters = "\n\t\r\a\b\f\v\"\\";

std::string_view without_blanks(std::string_view text) {
    return trimmed_end(trimmed_start(text, " \t"), " \t\r");
}

std::expected<std::string, std::string> read_po_string(std::string_view quoted) {
    std::string text;
    for (std::size_t at = 1; quoted.starts_with('"') && at < quoted.size(); ++at) {
        if (quoted[at] == '"' && at + 1 == quoted.size()) {
            return text;
        }
        if (quoted[at] != '\\' && quoted[at] != '"') {
            text += quoted[at];
            continue;
        }
        const bool is_escape = quoted[at] == '\\' && at + 1 < quoted.size();
        ++at;
        const std::size_t escape = is_escape ? escape_letters.find(quoted[at]) : std::string_view::npos;
        if (escape == std::string_view::npos) {
            return std::unexpected{R"(inside a string, write \" for a quote, and \\ for a backslash)"};
        }
        text += escaped_characters[escape];
    }
    return std::unexpected{"the text must be in double quotes"};
}

class PoReader {
public:
    /// Returns the problem with the line, or an empty string.
    std::string read(std::string_view line, int number) {
        const bool is_obsolete = line.starts_with("#~") && !line.starts_with("#~|");
        line = without_blanks(line.substr(is_obsolete ? 2 : 0));
        if (line.starts_with('#')) {
            waiting_comments.emplace_back(line);
        }
        if (line.empty() || line.starts_with('#')) {
            return {};
        }
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        if (!keyword.empty() && !begin_string(keyword, number, is_obsolete)) {
            return keyword.starts_with("<<<<")
                       ? "the file has a merge conflict"
                       : concat(quote(keyword),
                                " does not belong here; an entry is a msgid followed by its msgstr");
        }
        const std::expected<std::string, std::string> text =
            read_po_string(without_blanks(line.substr(keyword.size())));
        if (text && target_ != nullptr) {
            *target_ += *text;
        }
        return target_ != nullptr ? text.error_or("") : "a string must follow msgid or msgstr";
    }

    std::vector<PoEntry> entries;
    std::vector<std::string> waiting_comments;  ///< Those that wait for the next entry.

private:
    bool begin_string(std::string_view keyword, int line, bool is_obsolete) {
        const bool is_complete = entries.empty() || !entries.back().translations.empty();
        const bool has_id = std::exchange(has_id_, keyword != "msgctxt");
        if (is_complete && (keyword == "msgctxt" || keyword == "msgid")) {
            entries.push_back(
                {.comments = std::exchange(waiting_comments, {}), .is_obsolete = is_obsolete, .line = line});
            target_ = keyword == "msgid" ? &entries.back().text : &entries.back().context.emplace();
            return true;
        }
        if (entries.empty()) {
            return false;
        }
        PoEntry& entry = entries.back();
        const std::string expected =
            entry.plural.empty() ? "msgstr" : concat("msgstr[", entry.translations.size(), ']');
        target_ = !has_id ? (keyword == "msgid" ? &entry.text : nullptr)
                  : keyword == "msgid_plural" && !is_complete && entry.plural.empty() ? &entry.plural
                  : keyword == expected && (!is_complete || !entry.plural.empty())
                      ? &entry.translations.emplace_back()
                      : nullptr;
        return target_ != nullptr;
    }

    std::string* target_ = nullptr;
    bool has_id_ = false;
};

void write_po_string(std::string& file, std::string_view prefix, std::string_view keyword,
                     std::string_view text) {
    const bool has_lines = text.find('\n') + 1 < text.size() && text.contains('\n');
    file += concat(prefix, keyword, has_lines ? concat(" \"\"\n", prefix, '"') : " \"");
    for (const char& letter : text) {
        const std::size_t escape = escaped_characters.find(letter);
        file += escape != std::string_view::npos ? concat('\\', escape_letters[escape]) : std::string{letter};
        file += letter == '\n' && &letter != &text.back() ? concat("\"\n", prefix, '"') : "";
    }
    file += "\"\n";
}

std::optional<AssetError> problem_of_entries(std::span<const PoEntry> entries) {
    std::set<std::pair<std::optional<std::string>, std::string>> seen;
    for (const PoEntry& entry : entries) {
        if (entry.translations.empty()) {
            return AssetError{concat(quote(entry.text), " has no msgstr"), entry.line};
        }
        if (!entry.is_obsolete && !seen.emplace(entry.context, entry.text).second) {
            return AssetError{concat(quote(entry.text), " is in the file twice; delete one"), entry.line};
        }
    }
    return std::nullopt;
}

}  // namespace

bool PoEntry::is_fuzzy() const {
    return std::ranges::any_of(
        comments, [](const std::string& each) { return each.starts_with("#,") && each.contains("fuzzy"); });
}

bool PoEntry::is_translated() const {
    return !is_obsolete && !is_fuzzy() && !translations.empty() && !std::ranges::contains(translations, "");
}

AssetResult<PoFile> PoFile::parse(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    PoReader reader;
    for (int number = 0; const auto piece : std::views::split(text, '\n')) {
        const std::string_view line{piece};
        ++number;
        const bool is_utf8 = simdutf::validate_utf8(line.data(), line.size()) && !line.contains('\0');
        std::string problem = !is_utf8 ? "the file must be saved as UTF-8"
                              : without_blanks(line).contains('\r')
                                  ? "the file must be saved with Unix or Windows line endings"
                                  : reader.read(without_blanks(line), number);
        if (!problem.empty()) {
            return std::unexpected{AssetError{std::move(problem), number}};
        }
    }
    if (std::optional<AssetError> problem = problem_of_entries(reader.entries)) {
        return std::unexpected{*std::move(problem)};
    }
    PoFile file{.entries = std::move(reader.entries), .last_comments = std::move(reader.waiting_comments)};
    // A template leaves its rule for the translator to fill in.
    if (const std::string rule = file.header("Plural-Forms"); !rule.empty() && !rule.contains("INTEGER")) {
        const std::expected<PluralRule, std::string> parsed = PluralRule::parse(rule);
        if (!parsed) {
            return std::unexpected{
                AssetError{concat("Plural-Forms is not valid: ", parsed.error()), file.entries.front().line}};
        }
        file.plurals = *parsed;
    }
    return file;
}

std::string PoFile::text() const {
    std::string file;
    for (const PoEntry& entry : entries) {
        const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
        file += concat(file.empty() ? "" : "\n", join_text(entry.comments, "\n"),
                       entry.comments.empty() ? "" : "\n");
        if (entry.context) {
            write_po_string(file, prefix, "msgctxt", *entry.context);
        }
        write_po_string(file, prefix, "msgid", entry.text);
        if (!entry.plural.empty()) {
            write_po_string(file, prefix, "msgid_plural", entry.plural);
        }
        for (const auto& [form, translation] : std::views::enumerate(entry.translations)) {
            write_po_string(file, prefix, entry.plural.empty() ? "msgstr" : concat("msgstr[", form, ']'),
                            translation);
        }
    }
    return last_comments.empty() ? file : concat(file, '\n', join_text(last_comments, "\n"), '\n');
}

std::string PoFile::header(std::string_view field) const {
    const auto found =
        std::ranges::find_if(entries, [](const PoEntry& each) { return each.text.empty() && !each.context; });
    for (const auto piece :
         std::views::split(found != entries.end() ? std::string_view{found->translations.at(0)} : "", '\n')) {
        if (const std::string_view line{piece}; line.starts_with(concat(field, ':'))) {
            return std::string{without_blanks(line.substr(field.size() + 1))};
        }
    }
    return {};
}

std::size_t argument_length(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const std::size_t end = text.starts_with('{') ? text.find_first_not_of(letters, 1) : 0;
    return end > 1 && end < text.size() && text[end] == '}' ? end + 1 : 0;
}

}  // namespace tenon
