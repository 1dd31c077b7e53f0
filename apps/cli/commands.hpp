// The commands of `tenon`. Each one has a file under commands/ and an entry in the list in main.cpp.
#pragma once

#include "cli/command.hpp"

namespace tenon::cli {

std::unique_ptr<Command> new_command();
std::unique_ptr<Command> edit_command();
std::unique_ptr<Command> build_command();
std::unique_ptr<Command> run_command();
std::unique_ptr<Command> test_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> script_command();
std::unique_ptr<Command> tree_command();
std::unique_ptr<Command> fmt_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> types_command();
std::unique_ptr<Command> strings_command();
std::unique_ptr<Command> refs_command();
std::unique_ptr<Command> mv_command();
std::unique_ptr<Command> diff_command();
std::unique_ptr<Command> merge_command();
std::unique_ptr<Command> remerge_command();
std::unique_ptr<Command> resolve_command();
std::unique_ptr<Command> git_setup_command();
std::unique_ptr<Command> ide_setup_command();

}  // namespace tenon::cli
