// Usage: shader-checker FILE
// The file holds pairs of a vertex shader and a fragment shader, each followed by a zero byte. If a pair does
// not compile and link, this prints glslang's messages and exits with 1.
#include "base/file.hpp"
#include "base/os/machine.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <array>
#include <cstdio>
#include <ranges>

namespace tenon {
namespace {

/// Returns the messages, or an empty string if the program is valid.
std::string compile_program(const char* vertex_text, const char* fragment_text) {
    constexpr int version = 410;
    glslang::TShader vertex{EShLangVertex};
    glslang::TShader fragment{EShLangFragment};
    vertex.setStrings(&vertex_text, 1);
    fragment.setStrings(&fragment_text, 1);

    glslang::TProgram program;
    for (glslang::TShader* stage : {&fragment, &vertex}) {
        if (!stage->parse(GetDefaultResources(), version, false, EShMsgDefault)) {
            return stage->getInfoLog();
        }
        program.addShader(stage);
    }
    return program.link(EShMsgDefault) ? "" : program.getInfoLog();
}

}  // namespace
}  // namespace tenon

int main(int count, char** words) {
    const tenon::Result<std::string> content =
        count == 2 ? tenon::read_file(words[1]) : tenon::fail("there is no file");
    if (!content) {
        std::fputs("Tenon starts this program to check shaders. Use `tenon check` instead.\n", stderr);
        return 2;
    }
    std::vector<const char*> stages;
    for (const auto stage : std::views::split(*content, '\0')) {
        stages.push_back(stage.data());
    }

    // A few lines of macros can expand to gigabytes.
    constexpr std::size_t mebibyte = 1U << 20U;
    tenon::os::limit_this_process(std::chrono::seconds{5 + (stages.size() / 4)}, 2048 * mebibyte);

    glslang::InitializeProcess();
    std::string messages;
    for (std::size_t first = 0; first + 1 < stages.size() && messages.empty(); first += 2) {
        messages = tenon::compile_program(stages[first], stages[first + 1]);
    }
    glslang::FinalizeProcess();
    std::fputs(messages.c_str(), stdout);
    return messages.empty() ? 0 : 1;
}
