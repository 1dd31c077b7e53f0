// Checks the shader source for GLSL mistakes that a software driver tolerates but a GPU does not.
#include "base/file.hpp"
#include "support/playground.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace tenon::testing {
namespace {

/// Texture lookups and derivatives are undefined once a neighbouring fragment has been discarded. So
/// `discard` may appear only in main(), with nothing after it.
bool discards_last(const std::string& shader) {
    const std::string code = std::regex_replace(shader, std::regex{R"(//.*|#.*|\s)"}, "");
    const std::size_t discard = code.find("discard;");
    if (discard == std::string::npos) {
        return true;
    }
    const std::size_t main = code.rfind("voidmain(){", discard);
    int depth = 0;
    const auto ends_main = [&](char letter) {
        depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        return letter == '}' && depth == 0;
    };
    return main != std::string::npos && std::ranges::none_of(code.substr(main, discard - main), ends_main) &&
           code.find_first_not_of('}', discard + 8) == std::string::npos;
}

TEST(ShaderText, NothingIsSampledAfterADiscard) {
    EXPECT_FALSE(discards_last("void main() { if (cut) { discard; } color = texture(map, uv); }"));
    EXPECT_FALSE(discards_last("void main() { cut(); color = texture(map, uv); } void cut() { discard; }"));
    int discarding = 0;
    for (const auto& file : std::filesystem::directory_iterator{source_folder() / "src/render/shaders"}) {
        const std::string shader = must(read_file(file));
        EXPECT_TRUE(discards_last(shader)) << file.path();
        discarding += shader.contains("discard;") ? 1 : 0;
    }
    EXPECT_GE(discarding, 2);
}

}  // namespace
}  // namespace tenon::testing
