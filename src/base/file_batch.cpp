#include "base/file_batch.hpp"

#include "base/file.hpp"
#include "base/os/interrupts.hpp"

#include <tenon/text.hpp>

#include <deque>
#include <functional>
#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<> outcome_of(const std::error_code& error, std::string_view failure, const fs::path& path) {
    return error ? fail(concat(failure, ": ", error.message()), path) : Result<>{};
}

Result<> rename_path(const fs::path& from, const fs::path& to) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(to, error))) {
        return fail("a file of this name is already there", to);
    }
    fs::rename(from, to, error);
    return outcome_of(error, "cannot move it", from);
}

Result<> replace_link(const fs::path& link, const fs::path& target) {
    const fs::path temporary = link.parent_path() / concat('.', link.filename().native(), ".tenon-tmp");
    std::error_code error;
    if (fs::create_symlink(target, temporary, error); !error) {
        fs::rename(temporary, link, error);
    }
    return outcome_of(error, "cannot change the link", link);
}

Result<> remove_path(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    return outcome_of(error, "cannot remove it", path);
}

}  // namespace

/// Runs the steps, and records how to undo each one.
class FileBatch::Commit {
public:
    Result<> stage(const Write& step) {
        return make_folders_for(step.file)
            .and_then([&] { return StagedFile::write(step.file, step.content); })
            .transform([this](StagedFile file) { staged_.push_back(std::move(file)); });
    }

    Result<> operator()(const Write& step) {
        std::optional<std::string> before;
        if (stamp_of(step.file)) {
            Result<std::string> text = read_file(step.file);
            if (!text) {
                return std::unexpected{text.error()};
            }
            before = *std::move(text);
        }
        StagedFile file = std::move(staged_.front());
        staged_.pop_front();
        undo_.emplace_back([&step, before = std::move(before)] {
            return before ? write_file(step.file, *before) : remove_path(step.file);
        });
        return file.commit();
    }

    Result<> operator()(const Move& step) {
        return make_folders_for(step.to)
            .and_then([&] { return rename_path(step.from, step.to); })
            .transform([&] { undo_.emplace_back([&step] { return rename_path(step.to, step.from); }); });
    }

    Result<> operator()(const Relink& step) {
        std::error_code error;
        fs::path before = fs::read_symlink(step.link, error);
        return outcome_of(error, "cannot read the link", step.link)
            .and_then([&] { return replace_link(step.link, step.target); })
            .transform([&] {
                undo_.emplace_back([&step, old = std::move(before)] { return replace_link(step.link, old); });
            });
    }

    /// Undoes the steps. Returns `cause`, extended with the files that could not be restored.
    Diagnostic roll_back(Diagnostic cause) {
        staged_.clear();
        for (const auto& undo : std::views::reverse(undo_)) {
            if (const Result<> undone = undo(); !undone) {
                cause.message +=
                    concat("; and ", display_path(undone.error().file), " could not be restored");
            }
        }
        return cause;
    }

private:
    Result<> make_folders_for(const fs::path& file) {
        const fs::path folder = file.parent_path();
        if (folder.empty() || stamp_of(folder)) {
            return {};
        }
        return make_folders_for(folder).and_then([&] {
            std::error_code error;
            if (fs::create_directory(folder, error)) {
                undo_.emplace_back([folder] { return remove_path(folder); });
            }
            return outcome_of(error, "cannot make the folder", folder);
        });
    }

    std::deque<StagedFile> staged_;
    std::vector<std::function<Result<>()>> undo_;
};

void FileBatch::write(fs::path file, std::string content) {
    steps_.emplace_back(Write{std::move(file), std::move(content)});
}

void FileBatch::move(fs::path from, fs::path to) {
    steps_.emplace_back(Move{std::move(from), std::move(to)});
}

void FileBatch::relink(fs::path link, fs::path target) {
    steps_.emplace_back(Relink{std::move(link), std::move(target)});
}

Result<> FileBatch::commit() const {
    const os::DeferredInterrupts uninterrupted;
    Commit commit;
    Result<> done;
    for (const auto& step : steps_) {
        if (const auto* write = std::get_if<Write>(&step); write != nullptr && done) {
            done = commit.stage(*write);
        }
    }
    for (const auto& step : steps_) {
        done = done.and_then([&] { return std::visit(commit, step); });
    }
    return done.transform_error([&](const Diagnostic& cause) { return commit.roll_back(cause); });
}

}  // namespace tenon
