#include "base/os/machine.hpp"
#include "cli/commands.hpp"
#include "cli/comparisons.hpp"
#include "cli/json_output.hpp"
#include "document/merge/diff/wording.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

Value change_value(const Change& change) {
    const std::optional<Id> entity = parse_id(subject_chain(change.target));
    return record({{"type", Value::string(name_of(change.kind))},
                   {"entity", entity ? Value::string(to_string(*entity)) : Value::null()},
                   {"field", Value::string(field_label(change.target))},
                   {"before", change.before},
                   {"after", change.after},
                   {"text", Value::string(change.text)}});
}

class Diff final : public Command {
public:
    Diff() : Command("diff", "Show the changes to scenes between two files or git revisions") {}

    void declare(Arguments& arguments) override {
        arguments.any_number("WHAT", words_,
                             "Two files (each FILE or REVISION:FILE), or up to two revisions and a path "
                             "(default: this folder against HEAD)");
        arguments.flag("--json", json_, "Print the changes as JSON");
        arguments.optional("--color", color_, "always, never or auto (default: auto)");
        arguments.flag("--from-git", from_git_, "Accept the arguments that git passes to a diff driver");
    }

    ExitCode run(Log& log) override {
        if (color_ != "always" && color_ != "never" && color_ != "auto") {
            log.error(concat("--color must be always, never or auto, not ", quote(color_)));
            return ExitCode::wrong_usage;
        }
        Result<std::vector<Comparison>> comparisons =
            (from_git_ ? comparisons_from_git : comparisons_for)(words_);
        if (!log.succeeded(comparisons)) {
            return ExitCode::errors;
        }
        for (Comparison& each : *comparisons) {
            const auto changes = compare_texts(std::move(each.before), std::move(each.after));
            if (!changes && from_git_) {  // A non-zero exit code would stop git's diff of the other files.
                std::cout << to_string(changes.error()) << "\n  `git diff --no-ext-diff` shows its lines\n";
            } else if (log.succeeded(changes)) {
                print(each.file, *changes);
            }
        }
        if (json_) {
            std::cout << to_json(record({{"files", Value::array(files_)}}));
        }
        return ExitCode::fine;
    }

private:
    [[nodiscard]] std::string painted(std::string_view code, std::string_view text) const {
        const bool paints = color_ == "always" || (color_ == "auto" && os::output_takes_color());
        return paints ? concat("\x1b[", code, 'm', text, "\x1b[m") : std::string{text};
    }

    void print(const std::filesystem::path& file, const std::vector<Change>& changes) {
        if (json_) {
            files_.push_back(record(
                {{"file", Value::string(display_path(file))}, {"changes", array_of(changes, change_value)}}));
            return;
        }
        if (changes.empty() && !from_git_) {
            return;
        }
        std::cout << painted("1", display_path(file)) << '\n';
        // Indexed by ChangeKind: green, red, cyan and yellow.
        static constexpr std::array<std::string_view, 4> colors{"32", "31", "36", "33"};
        for (const Change& change : changes) {
            std::cout << "  " << painted(colors.at(std::to_underlying(change.kind)), change.text) << '\n';
        }
        if (changes.empty()) {
            std::cout << "  only its formatting or its embedded prefabs changed\n";
        }
    }

    std::vector<std::string> words_;
    std::string color_ = "auto";
    bool json_ = false;
    bool from_git_ = false;
    std::vector<Value> files_;
};

}  // namespace

std::unique_ptr<Command> diff_command() {
    return std::make_unique<Diff>();
}

}  // namespace tenon::cli
