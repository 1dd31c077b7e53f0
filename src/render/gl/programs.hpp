// The renderer's shader programs, built from the files in shaders/.
#pragma once

#include <epoxy/gl.h>

#include "base/diagnostic.hpp"

#include <string_view>

namespace tenon::gl {

// Where every program looks for its inputs. GLSL 4.1 cannot say so itself.
inline constexpr GLuint frame_block_binding = 0;
inline constexpr GLuint color_texture_unit = 0;
inline constexpr GLuint shadow_texture_unit = 1;

class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// `source` holds both stages, under VERTEX and FRAGMENT, and may use what the shared files declare.
    [[nodiscard]] Result<> build(std::string_view title, std::string_view source);

    void use() const { glUseProgram(name_); }
    [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

private:
    GLuint name_ = 0;
};

struct Programs {
    [[nodiscard]] Result<> build();

    Program surface;
    Program silhouette;
    Program sky;
    Program grid;
};

}  // namespace tenon::gl
