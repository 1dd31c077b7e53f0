#include "cli/comparisons.hpp"

#include "authoring/files/rewrite.hpp"
#include "base/file.hpp"

#include <tenon/text.hpp>

namespace tenon::cli {
namespace {

namespace fs = std::filesystem;

Result<FileText> on_disk(const fs::path& file, const fs::path& name) {
    return read_file(file, json_padding).transform([&](std::string text) {
        return FileText{std::move(text), name};
    });
}

bool names_one_version(const std::string& word) {
    std::error_code ignored;
    return word.contains(':') || (fs::exists(word, ignored) && !fs::is_directory(word, ignored));
}

Result<FileText> one_version(const std::string& word) {
    const std::size_t colon = word.find(':');
    if (colon == std::string::npos || stamp_of(word)) {
        return on_disk(word, word);
    }
    const fs::path file = word.substr(colon + 1);
    return Repository::around(file).and_then([&](const Repository& repository) -> Result<FileText> {
        const std::optional<std::string> commit = repository.commit(word.substr(0, colon));
        std::optional<std::string> text = commit ? repository.content(*commit, file) : std::nullopt;
        if (!text) {
            return fail(commit ? concat(quote(word.substr(0, colon)), " has no file ", quote(file.native()))
                               : concat("there is no git revision ", quote(word.substr(0, colon))));
        }
        return FileText{*std::move(text), word};
    });
}

/// Treats a deleted file and an added file as one moved file if they have the same id.
void pair_moved_files(std::vector<Comparison>& comparisons) {
    const auto id_in = [](const FileText& file) {
        return parse_id(parse_version(file).value_or(ParsedJson{}).value["id"].text());
    };
    std::map<std::optional<Id>, Comparison*> gone;
    for (Comparison& each : comparisons) {
        if (each.after.text.empty()) {
            gone[id_in(each.before)] = &each;
        }
    }
    gone.erase(std::nullopt);
    for (Comparison& each : comparisons) {
        if (const auto old =
                each.before.text.empty() && !gone.empty() ? gone.find(id_in(each.after)) : gone.end();
            old != gone.end()) {
            each.before = std::exchange(old->second->before, {});
        }
    }
    std::erase_if(comparisons,
                  [](const Comparison& each) { return each.before.text.empty() && each.after.text.empty(); });
}

/// Returns whether this is a .data file that belongs to another program.
bool is_plain_data_file(const Comparison& comparison) {
    const auto is_plain = [](const FileText& version) {
        return !version.text.empty() && category_in_data_text(version.text) == AssetCategory::any;
    };
    return has_data_extension(comparison.file) && (is_plain(comparison.before) || is_plain(comparison.after));
}

Result<std::vector<Comparison>> between(const Repository& repository, const std::string& from,
                                        const std::string& to, const fs::path& scope) {
    return repository.changed_files(from, to, scope)
        .and_then([&](const std::vector<fs::path>& files) -> Result<std::vector<Comparison>> {
            std::vector<Comparison> comparisons;
            for (const fs::path& file : files) {
                if (!is_tenon_file(file) && !has_data_extension(file)) {
                    continue;
                }
                const auto in = [&](const std::string& commit) {
                    constexpr std::size_t short_hash = 7;
                    return FileText{repository.content(commit, file).value_or(""),
                                    concat(file.native(), " (", commit.substr(0, short_hash), ')')};
                };
                comparisons.emplace_back(file, in(from),
                                         to.empty() ? on_disk(file, file).value_or(FileText{}) : in(to));
                if (is_plain_data_file(comparisons.back())) {
                    comparisons.pop_back();
                }
            }
            for (const Repository& submodule : repository.submodules(scope)) {
                const auto recorded = [&](const std::string& commit) {
                    return repository.submodule_commit(commit, submodule).value_or(submodule.empty_tree());
                };
                const auto inner =
                    between(submodule, recorded(from), to.empty() ? to : recorded(to), submodule.root());
                if (!inner) {
                    return fail(inner.error().message, submodule.root());
                }
                comparisons.append_range(*inner);
            }
            pair_moved_files(comparisons);
            return comparisons;
        });
}

Result<std::vector<Comparison>> in_repository(std::span<const std::string> words) {
    const bool ends_in_path = !words.empty() && (stamp_of(words.back()) || is_tenon_file(words.back()) ||
                                                 has_data_extension(words.back()));
    const fs::path scope = ends_in_path ? words.back() : ".";
    words = words.first(words.size() - (ends_in_path ? 1 : 0));
    const Result<Repository> repository = Repository::around(scope);
    std::vector<std::string> commits;
    for (const std::string& word : words) {
        const std::optional<std::string> commit = repository ? repository->commit(word) : std::nullopt;
        if (!commit) {
            return stamp_of(word) ? fail("give two files, or revisions and then one path", word)
                                  : fail(concat(quote(word), " is neither a file nor a git revision"));
        }
        commits.push_back(*commit);
    }
    if (!repository || commits.size() > 2) {
        return repository ? fail("give two revisions at most") : std::unexpected{repository.error()};
    }
    const std::optional<std::string> from = commits.empty() ? repository->commit("HEAD") : commits.front();
    if (!from) {
        return fail("there is no commit yet to compare with", repository->root());
    }
    return between(*repository, *from, commits.size() == 2 ? commits.back() : "", scope);
}

Result<std::vector<Comparison>> of_pair(const fs::path& file, Result<FileText> before,
                                        Result<FileText> after) {
    if (!before || !after) {
        return std::unexpected{before ? after.error() : before.error()};
    }
    return std::vector<Comparison>{{.file = file, .before = *std::move(before), .after = *std::move(after)}};
}

}  // namespace

Result<std::vector<Comparison>> comparisons_for(std::span<const std::string> words) {
    if (words.size() == 2 && (names_one_version(words.front()) || is_tenon_file(words.front()))) {
        return of_pair(words.back(), one_version(words.front()), one_version(words.back()));
    }
    return in_repository(words);
}

Result<std::vector<Comparison>> comparisons_from_git(std::span<const std::string> words) {
    // Git passes the path, and then a file, a hash and a mode for each version. A rename adds the new path.
    constexpr std::size_t usual_count = 7;
    if (words.size() < usual_count) {
        return {};
    }
    const std::string& path = words[words.size() > usual_count ? usual_count : 0];
    const auto version = [&](const std::string& file) -> Result<FileText> {
        return file == "/dev/null" ? FileText{} : on_disk(file, path);
    };
    return of_pair(path, version(words[1]), version(words[4]));
}

}  // namespace tenon::cli
