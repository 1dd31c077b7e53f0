// The interface of a `tenon` command. The argument parser is hidden behind Arguments, in parser.cpp, because
// each file that includes the parser takes many seconds to compile.
#pragma once

#include "base/log.hpp"

#include <memory>
#include <span>
#include <vector>

namespace tenon::cli {

enum class ExitCode : std::uint8_t { fine = 0, errors = 1, wrong_usage = 2 };

/// A command declares its arguments through this interface. A name such as "PATH" is a positional argument,
/// and a name such as "-o,--output" is an option. Each target must outlive the parsing, and keeps its value
/// if the argument is not given.
class Arguments {
public:
    virtual void flag(const std::string& name, bool& target, const std::string& help) = 0;
    virtual void optional(const std::string& name, std::string& target, const std::string& help) = 0;
    virtual void required(const std::string& name, std::string& target, const std::string& help) = 0;
    virtual void one_or_more(const std::string& name, std::vector<std::string>& target,
                             const std::string& help) = 0;
    virtual void any_number(const std::string& name, std::vector<std::string>& target,
                            const std::string& help) = 0;

    /// Accepts and validates the arguments of the player program, and stores them in `target` as typed.
    virtual void player_arguments(std::vector<std::string>& target) = 0;

protected:
    ~Arguments() = default;
};

class Command {
public:
    Command(std::string name, std::string summary) : name_(std::move(name)), summary_(std::move(summary)) {}
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& summary() const { return summary_; }

    virtual void declare(Arguments& arguments) = 0;

    /// Runs the command. Results go to standard output, and `log` goes to standard error. If an error is
    /// logged, the exit code `fine` becomes `errors`.
    virtual ExitCode run(Log& log) = 0;

private:
    std::string name_;
    std::string summary_;
};

/// Returns the command that `words` select, with its arguments filled in. If the help, the version or a usage
/// error was printed, returns the exit code instead. `words` does not include the program's name.
[[nodiscard]] std::expected<Command*, ExitCode> parse(std::span<const std::unique_ptr<Command>> commands,
                                                      std::span<const std::string> words);

}  // namespace tenon::cli
