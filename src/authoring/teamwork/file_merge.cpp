#include "authoring/teamwork/file_merge.hpp"

#include "authoring/files/rewrite.hpp"
#include "base/file.hpp"
#include "base/text.hpp"

#include <future>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Any file can be seen as one: a file of settings has no entities.
Result<Document> as_document(const Value& file, const fs::path& name) {
    if (file["entities"]) {
        return Document::from_json({.value = file}, name);
    }
    Document document{root_id};
    document.set_header(file);
    return document;
}

Result<Document> read_version(FileText file, int* first_comment_line = nullptr) {
    const fs::path name = file.name;
    return parse_version(std::move(file)).and_then([&](const ParsedJson& json) {
        if (first_comment_line != nullptr) {
            *first_comment_line = json.first_comment_line;
        }
        return as_document(json.value, name);
    });
}

void settle(Document& document, const Conflict& conflict, Side side) {
    if (!conflict.holder) {
        document.set_header(take_side(document.header(), conflict, side));
    }
    for (const auto& [id, entity] : take_side(document, conflict, side)) {
        document.put(id, entity);
    }
}

Result<FileText> text_of(const fs::path& file) {
    return read_file(file, json_padding).transform([&](std::string text) {
        return FileText{std::move(text), file};
    });
}

}  // namespace

Result<ParsedJson> parse_version(FileText file) {
    return file.text.empty() ? ParsedJson{.value = Value::object()}
                             : parse_tenon_file(std::move(file.text), file.name);
}

Result<Merged<std::string>> merge_texts(Three<FileText> texts, Log& log, OnConflict policy) {
    const Three<fs::path> names = texts.map([](const FileText& each) { return each.name; });
    for (const Side side : both_sides) {
        if (texts[side].text.empty()) {  // It would read as having deleted everything.
            return fail("the file is empty", names[side]);
        }
    }
    Three<int> comments{};
    auto base = std::async(std::launch::async, [&] { return read_version(std::move(texts.base)); });
    auto theirs = std::async(std::launch::async,
                             [&] { return read_version(std::move(texts.theirs), &comments.theirs); });
    Result<Document> ours = read_version(std::move(texts.ours), &comments.ours);
    const Three<Result<Document>> documents{base.get(), std::move(ours), theirs.get()};
    for (const Result<Document>* document : {&documents.ours, &documents.theirs, &documents.base}) {
        if (!*document) {
            return std::unexpected{document->error()};
        }
    }
    for (const Side side : both_sides) {
        if (comments[side] > 0) {
            log.report({.severity = Severity::warning,
                        .message = "merging drops the file's comments, of which this is the first",
                        .file = names[side],
                        .line = comments[side]});
        }
    }
    Merged<Document> merged = merge_documents(*documents.base, *documents.ours, *documents.theirs);
    for (Conflict& conflict :
         policy == OnConflict::keep_base ? std::exchange(merged.conflicts, {}) : std::vector<Conflict>{}) {
        for (Dispute& dispute : conflict.disputes) {
            dispute.values.ours = dispute.values.theirs = dispute.values.base;
        }
        settle(merged.content, conflict, Side::ours);
    }
    std::string text = merged.content.text();
    // A record nests its values a little deeper than they stood, which may pass the limit.
    if (const Result<ParsedJson> again = merged.conflicts.empty() ? ParsedJson{} : parse_json(text); !again) {
        return fail(concat("the conflicts cannot be recorded: ", again.error().message), names.ours);
    }
    return Merged<std::string>{.content = std::move(text), .conflicts = std::move(merged.conflicts)};
}

Result<std::vector<Change>> compare_texts(FileText before, FileText after) {
    const bool both_exist = !before.text.empty() && !after.text.empty();
    return read_version(std::move(before)).and_then([&](const Document& old) {
        return read_version(std::move(after)).transform([&](const Document& now) {
            const bool has_entities = old.header()["entities"] || now.header()["entities"];
            std::vector<Change> changes = both_exist || !has_entities
                                              ? list_key_changes(old.header(), now.header())
                                              : std::vector<Change>{};
            changes.append_range(list_changes(old, now));
            return changes;
        });
    });
}

Result<std::vector<Conflict>> conflicts_in_file(const fs::path& file) {
    return text_of(file)
        .and_then([](FileText text) { return read_version(std::move(text)); })
        .transform([](const Document& document) { return conflicts_in(document); });
}

Result<> resolve_in_file(const fs::path& file, std::span<const std::string> keys, Resolution resolution,
                         Log& log) {
    int first_comment_line = 0;
    Result<Document> document = text_of(file).and_then(
        [&](FileText text) { return read_version(std::move(text), &first_comment_line); });
    if (!document) {
        return std::unexpected{document.error()};
    }
    std::vector<Conflict> chosen = conflicts_in(*document);
    std::erase_if(chosen,
                  [&](const Conflict& conflict) { return !std::ranges::contains(keys, conflict.key); });
    if (const auto resolved = resolve(*document, chosen, resolution); !resolved) {
        return fail(resolved.error().message, file);
    }
    return rewrite(file, document->text(), first_comment_line, log) ? Result<>{}
                                                                    : fail("nothing was resolved", file);
}

Result<std::vector<fs::path>> files_with_markers(const Repository& repository, const fs::path& scope) {
    return repository.unmerged_files(scope).transform([](std::vector<fs::path> files) {
        std::erase_if(files, [](const fs::path& file) {
            const std::string text = is_tenon_file(file) ? read_file(file).value_or("") : "";
            return !text.starts_with("<<<<<<<") && !text.contains("\n<<<<<<<");
        });
        return files;
    });
}

Result<std::vector<Conflict>> remerge(const Repository& repository, const fs::path& file, Log& log) {
    const auto stage = [&](const char* number, const char* side) {
        return FileText{repository.content(number, file).value_or(""),
                        concat(file.native(), " (", side, ')')};
    };
    const Result<Merged<std::string>> merged =
        merge_texts({stage(":1", "base"), stage(":2", "ours"), stage(":3", "theirs")}, log);
    const Result<std::string> git_folder = repository.line({"rev-parse", "--absolute-git-dir"});
    if (!merged || !git_folder) {
        return std::unexpected{merged ? git_folder.error() : merged.error()};
    }
    const fs::path copy =
        fs::path{*git_folder} / "tenon-remerge" / full_path(file).lexically_relative(repository.root());
    return read_file(file)
        .and_then([&](const std::string& marked) { return write_file(copy, marked); })
        .and_then([&] { return write_file(file, merged->content); })
        .transform([&] {
            log.info(concat("what ", file.filename().native(), " held is kept as ", display_path(copy)));
            return merged->conflicts;
        });
}

}  // namespace tenon
