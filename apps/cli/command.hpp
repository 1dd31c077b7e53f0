// What a command of `tenon` is made of. The parser stays behind Arguments, in parser.cpp, because each file
// that includes it takes many seconds to compile.
#pragma once

#include "base/log.hpp"

#include <memory>
#include <span>
#include <vector>

namespace tenon::cli {

enum class ExitCode : std::uint8_t { fine = 0, errors = 1, wrong_usage = 2 };

/// Where a command says what it takes. A name such as "PATH" is given by position, and one such as
/// "-o,--output" is an option. Each target must outlive the parsing, and keeps its value if nothing is given.
class Arguments {
public:
    virtual void flag(const std::string& name, bool& target, const std::string& help) = 0;
    virtual void optional(const std::string& name, std::string& target, const std::string& help) = 0;
    virtual void required(const std::string& name, std::string& target, const std::string& help) = 0;
    virtual void one_or_more(const std::string& name, std::vector<std::string>& target,
                             const std::string& help) = 0;
    virtual void any_number(const std::string& name, std::vector<std::string>& target,
                            const std::string& help) = 0;

    /// Takes and checks what the player program does, and gives the words as they were typed.
    virtual void as_the_player(std::vector<std::string>& target) = 0;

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

    /// Results go to standard output, and `log` to standard error. An error in it turns `fine` into `errors`.
    virtual ExitCode run(Log& log) = 0;

private:
    std::string name_;
    std::string summary_;
};

/// The command that `words` call for, with its arguments filled in; or, once help, the version or a mistake
/// has been printed, the code to exit with. `words` leaves out the program's name.
[[nodiscard]] std::expected<Command*, ExitCode> parse(std::span<const std::unique_ptr<Command>> commands,
                                                      std::span<const std::string> words);

}  // namespace tenon::cli
