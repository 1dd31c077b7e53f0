#include "base/os/faults/fatal_fault.hpp"

#include "base/os/faults/crash_log.hpp"
#include "base/os/faults/guard_stack.hpp"

#include <unistd.h>

#include <csignal>
#include <deque>
#include <filesystem>

namespace tenon::os {
namespace {

/// Text in a fixed-size buffer. It is truncated if it does not fit.
class FaultMessage {
public:
    void add(std::initializer_list<std::string_view> pieces) {
        for (const std::string_view piece : pieces) {
            size_ += piece.copy(letters_.data() + size_, letters_.size() - 1 - size_);
        }
    }

    [[nodiscard]] char* c_str() { return letters_.data(); }
    [[nodiscard]] std::string_view text() const { return {letters_.data(), size_}; }

private:
    std::array<char, 1024> letters_{};
    std::size_t size_ = 0;
};

constinit FaultMessage fault_message;
constinit std::atomic<int> ending_thread = 0;

struct RestartCommand {
    std::vector<std::string> words;
    std::vector<char*> pointers;
};

constinit std::atomic<const RestartCommand*> restart_command = nullptr;

GuardedCodeName innermost_guarded_code(const GuardStack* stack) {
    for (std::size_t depth = stack != nullptr ? stack->depth.load() : 0; depth > 0; --depth) {
        if (const GuardLevel& level = stack->levels[depth - 1]; level.suspect != nullptr) {
            return level.suspect.load()->name(level.progress);
        }
    }
    return {};
}

}  // namespace

void end_for_fatal_fault(const GuardStack* stack, std::string_view cause) {
    if (int first = 0; !ending_thread.compare_exchange_strong(first, ::gettid())) {
        while (first != ::gettid()) {  // Another thread is ending the process.
            ::pause();
        }
        ::_exit(1);  // Building the message caused another fault.
    }
    const GuardedCodeName suspect = innermost_guarded_code(stack);
    if (!suspect.entity.empty()) {
        fault_message.add({"'", suspect.entity, "': "});
    }
    fault_message.add({suspect.type.empty() ? "the project's code" : suspect.type, " ", cause});
    if (!suspect.callback.empty()) {
        fault_message.add({" in ", suspect.callback});
    }
    write_crash_message({"error: ", fault_message.text(), ", and Tenon cannot recover from that\n"});

    if (const RestartCommand* command = restart_command) {
        sigset_t none;
        ::sigemptyset(&none);
        ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
        ::alarm(0);
        ::execv(command->pointers.front(), command->pointers.data());
    }
    ::_exit(1);
}

void restart_after_fatal_fault(std::span<const std::string> arguments) {
    if (arguments.empty()) {
        restart_command = nullptr;
        return;
    }
    // Never freed, because a fault on another thread may be reading a command. A session only has a few
    // different commands.
    static auto& commands = *new std::deque<RestartCommand>;
    static const std::string program = std::filesystem::read_symlink("/proc/self/exe");
    std::vector<std::string> words{program};
    words.append_range(arguments);
    auto command = std::ranges::find(commands, words, &RestartCommand::words);
    if (command == commands.end()) {
        command = commands.insert(commands.end(), {.words = std::move(words)});
        for (std::string& word : command->words) {
            command->pointers.push_back(word.data());
        }
        command->pointers.append_range(std::array<char*, 2>{fault_message.c_str(), nullptr});
    }
    restart_command = &*command;
}

bool restarts_after_fatal_fault() {
    return restart_command != nullptr;
}

}  // namespace tenon::os
