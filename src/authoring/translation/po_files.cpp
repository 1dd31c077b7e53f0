#include "authoring/translation/po_files.hpp"

#include "base/file.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

std::string_view plural_forms_of(std::string_view language) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> rules{
        {{" ja ko zh th vi id ", "nplurals=1; plural=0;"},
         {" fr pt_BR fa hi ", "nplurals=2; plural=(n > 1);"},
         {" cs sk ", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"},
         {" pl ", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"},
         {" ru uk be sr hr ", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
                              "(n%100<12 || n%100>14) ? 1 : 2);"},
         {" ar ", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
                  "n%100>=11 ? 4 : 5);"}}};
    for (const auto& [codes, rule] : rules) {
        if (codes.contains(concat(' ', language, ' ')) ||
            codes.contains(concat(' ', language.substr(0, language.find_first_of("_-")), ' '))) {
            return rule;
        }
    }
    return "nplurals=2; plural=(n != 1);";
}

bool is_project_text(const PoEntry& entry) {
    return !entry.text.empty() && !entry.context;
}

bool is_source_reference(const std::string& comment) {
    return comment.starts_with("#:");
}

void update_entry(PoEntry& entry, const SourceText& source, std::size_t plural_forms) {
    entry.is_obsolete = false;
    std::erase_if(entry.comments, is_source_reference);
    entry.comments.append_range(
        std::views::transform(source.files, [](const std::string& file) { return "#: " + file; }));
    // What a translator has written for forms that are no longer needed stays as a comment.
    const std::size_t forms = source.plural.empty() ? 1 : plural_forms;
    for (const std::string& extra : std::views::drop(entry.translations, forms)) {
        for (const auto line : std::views::split(extra, '\n')) {
            entry.comments.push_back(concat("# ", std::string_view{line}));
        }
    }
    entry.plural = source.plural;
    entry.translations.resize(forms);
}

/// Returns the first argument of the translation that neither form of the text has, or an empty string.
std::string_view unknown_argument(const PoEntry& entry, std::string_view translation) {
    for (; !translation.empty(); translation.remove_prefix(1)) {
        const std::string_view argument = translation.substr(0, argument_length(translation));
        if (!entry.text.contains(argument) && !entry.plural.contains(argument) &&
            (entry.plural.empty() || argument != "{count}")) {
            return argument;
        }
    }
    return {};
}

void check_po_file(const std::filesystem::path& path, const PoFile& file, const SourceTexts& texts,
                   Log& log) {
    std::map<std::string_view, int> lines;
    for (const PoEntry& entry : file.entries) {
        lines.emplace(entry.text, entry.line);
        for (const std::string& translation : entry.is_translated() && is_project_text(entry)
                                                  ? entry.translations
                                                  : std::span<const std::string>{}) {
            if (const std::string_view argument = unknown_argument(entry, translation); !argument.empty()) {
                log.report({.message = concat("the translation of ", quote(entry.text), " has ", argument,
                                              ", which the text does not"),
                            .file = path,
                            .line = entry.line});
            }
        }
    }
    for (const std::string& text : missing_translations(file, texts)) {
        log.report(
            {.severity = Severity::warning,
             .message = concat(quote(text), ", from ", *texts.at(text).files.begin(), ", has no translation",
                               lines.contains(text) ? "" : "; run `tenon strings` to add it to the file"),
             .file = path,
             .line = std::max(lines[text], 1)});
    }
}

}  // namespace

std::vector<std::filesystem::path> po_files_in(const AssetLibrary& assets,
                                               const std::filesystem::path& scope) {
    std::vector<std::filesystem::path> files;
    for (const std::string& path : std::views::keys(assets.index().entries())) {
        if (path.ends_with(".po") && lies_within(assets.root() / path, scope)) {
            files.push_back(assets.root() / path);
        }
    }
    return files;
}

Result<PoFile> read_po_file(const std::filesystem::path& file) {
    return read_file(file).and_then([&](const std::string& text) {
        return PoFile::parse(text).transform_error([&](const AssetError& error) {
            return Diagnostic{.message = error.message, .file = file, .line = error.line};
        });
    });
}

Result<PoFile> new_po_file(std::string_view language) {
    const std::string_view first = language.substr(0, language.find_first_of("_-"));
    const auto is_allowed = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    if (first.size() < 2 || first.size() > 3 || first != lower_case(first) || language.size() > 20 ||
        !std::ranges::all_of(language, is_allowed)) {
        return fail(concat(quote(language), " is not a language code, such as de or pt_BR"));
    }
    const std::string_view rule = plural_forms_of(language);
    return PoFile{.entries = {{.translations = {concat(
                                   "Language: ", language,
                                   "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n",
                                   "Content-Transfer-Encoding: 8bit\nPlural-Forms: ", rule, '\n')}}},
                  .plurals = PluralRule::parse(rule).value()};
}

void update_po_file(PoFile& file, const SourceTexts& texts) {
    std::ranges::stable_sort(file.entries, {}, &PoEntry::is_obsolete);
    SourceTexts fresh = texts;
    for (PoEntry& entry : std::views::filter(file.entries, is_project_text)) {
        const auto source = fresh.extract(entry.text);
        // An entry that names no file was added by hand, for a text that cannot be collected.
        entry.is_obsolete = entry.is_obsolete || std::ranges::any_of(entry.comments, is_source_reference);
        if (source) {
            update_entry(entry, source.mapped(), file.plurals.count());
        }
    }
    for (const auto& [text, source] : fresh) {
        update_entry(file.entries.emplace_back(text), source, file.plurals.count());
    }
    std::erase_if(file.entries, [](const PoEntry& each) {
        return each.is_obsolete && std::ranges::all_of(each.translations, &std::string::empty) &&
               std::ranges::all_of(each.comments, is_source_reference);
    });
    std::ranges::stable_sort(file.entries, {},
                             [](const PoEntry& each) { return std::tie(each.is_obsolete, each.text); });
}

std::vector<std::string> missing_translations(const PoFile& file, const SourceTexts& texts) {
    SourceTexts missing = texts;
    for (const PoEntry& entry : file.entries) {
        const auto source = missing.find(entry.text);
        if (source != missing.end() && is_project_text(entry) && entry.is_translated() &&
            (source->second.plural.empty() || entry.translations.size() >= file.plurals.count())) {
            missing.erase(source);
        }
    }
    return {std::from_range, std::views::keys(missing)};
}

void check_translations(const Project& project, AssetLibrary& assets, const Schema& schema,
                        const std::filesystem::path& scope, Log& log) {
    // Without a type for them, .po files are plain files, which the project may read in a way of its own.
    const std::vector<std::filesystem::path> files = po_files_in(assets, scope);
    if (files.empty() ||
        assets.types().find(assets.index().category_at(*assets.index().relative(files.front()))) == nullptr) {
        return;
    }
    Log reported_elsewhere;
    const SourceTexts texts = find_source_texts(project, assets, schema, reported_elsewhere);
    for (const std::filesystem::path& path : files) {
        if (const Result<PoFile> file = read_po_file(path); log.succeeded(file)) {
            check_po_file(path, *file, texts, log);
        }
    }
}

}  // namespace tenon
