#include "authoring/teamwork/file_merge.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/conflict_report.hpp"

namespace tenon::cli {
namespace {

class Merge final : public Command {
public:
    Merge()
        : Command("merge",
                  "Merge two versions of a scene, prefab, material, .meta file or tenon.json by field") {}

    void declare(Arguments& arguments) override {
        arguments.required("BASE", files_.base, "What both started from");
        arguments.required("OURS", files_.ours, "One version, which the result replaces");
        arguments.required("THEIRS", files_.theirs, "The other");
        arguments.optional("-o,--output", output_, "Write the result here instead");
        arguments.optional("--name", name_, "What to call the file in messages");
        arguments.flag("--as-base", as_base_, "Leave what conflicts as in BASE, for git to merge from");
    }

    ExitCode run(Log& log) override {
        Three<FileText> texts;
        if (!read(files_.base, "base", texts.base, log) || !read(files_.ours, "ours", texts.ours, log) ||
            !read(files_.theirs, "theirs", texts.theirs, log)) {
            return ExitCode::errors;
        }
        const std::string output = output_.empty() ? files_.ours : output_;
        const Result<Merged<std::string>> merged =
            merge_texts(std::move(texts), log, as_base_ ? OnConflict::keep_base : OnConflict::record);
        if (log.succeeded(merged) && log.succeeded(write_file(output, merged->content))) {
            report_conflicts(name_.empty() ? output : name_, merged->conflicts, log);
        }
        return ExitCode::fine;
    }

private:
    bool read(const std::string& file, std::string_view role, FileText& target, Log& log) const {
        Result<std::string> text = read_file(file, json_padding);
        if (!log.succeeded(text)) {
            return false;
        }
        target = {*std::move(text), name_.empty() ? file : concat(name_, " (", role, ')')};
        return true;
    }

    Three<std::string> files_;
    std::string output_;
    std::string name_;
    bool as_base_ = false;
};

}  // namespace

std::unique_ptr<Command> merge_command() {
    return std::make_unique<Merge>();
}

}  // namespace tenon::cli
