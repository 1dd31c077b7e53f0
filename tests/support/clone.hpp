// A real git repository in a scratch folder, isolated from the user's git configuration.
#pragma once

#include "base/os/machine.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {

class Clone {
public:
    explicit Clone(const Scratch& folder) : folder_(&folder) {
        succeed({"init", "--quiet", "--initial-branch=main"});
        succeed({"config", "user.name", "Test"});
        succeed({"config", "user.email", "test@example.invalid"});
    }

    Outcome git(std::vector<std::string> arguments) const {
        return run_program({.program = os::find_program("git").value(),
                            .arguments = std::move(arguments),
                            .folder = folder_->path(),
                            .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                            {"GIT_CONFIG_NOSYSTEM", "1"},
                                            {"GIT_EDITOR", "true"}}});
    }

    void succeed(std::vector<std::string> arguments) const {
        const Outcome outcome = git(std::move(arguments));
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
    }

    void commit() const {
        succeed({"add", "--all"});
        succeed({"commit", "--quiet", "--allow-empty", "--message=Work"});
    }

    /// Commits the current files. Then commits the changes of `theirs` on the branch "theirs", and those of
    /// `ours` on "main".
    void diverge(const std::function<void()>& ours, const std::function<void()>& theirs) const {
        commit();
        succeed({"switch", "--quiet", "--create", "theirs"});
        theirs();
        commit();
        succeed({"switch", "--quiet", "main"});
        ours();
        commit();
    }

private:
    const Scratch* folder_;
};

}  // namespace tenon::testing
