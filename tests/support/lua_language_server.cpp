#include "support/lua_language_server.hpp"

#include "base/file.hpp"
#include "document/json/json.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon::testing {

std::string lua_warnings(const std::filesystem::path& project) {
    std::filesystem::copy_file(source_folder() / "templates/project/.luarc.json", project / ".luarc.json",
                               std::filesystem::copy_options::skip_existing);
    const Scratch work;
    const Outcome outcome = run_program(
        {.program = "/usr/bin/env",
         .arguments = {"lua-language-server", "--check=" + project.native(), "--check_format=json",
                       "--logpath=" + work.path().native(), "--metapath=" + (work / "meta").native()}});
    const Result<std::string> report = read_file(work / "check.json");
    if (!report) {
        return concat("lua-language-server, which must be on the PATH, wrote no report:\n", outcome.output,
                      outcome.errors);
    }
    std::set<std::tuple<std::string, std::int64_t, std::string>> findings;
    const Value files = must(parse_json(*report)).value;
    for (const Member& file : files.members()) {
        for (const Value& finding : file.value.items()) {
            const std::string_view message = finding["message"].text();
            findings.emplace(std::filesystem::path{file.name()}.filename(),
                             finding["range"]["start"]["line"].as_int64().value_or(0) + 1,
                             concat(finding["code"].text(), ": ", message.substr(0, message.find('\n'))));
        }
    }
    std::string lines;
    for (const auto& [file, line, text] : findings) {
        lines += concat(file, ':', line, ": ", text, '\n');
    }
    return lines;
}

}  // namespace tenon::testing
