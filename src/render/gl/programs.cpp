#include "render/gl/programs.hpp"

#include "base/profiling/profiler.hpp"
#include "render/gl/driver.hpp"
#include "render/shading/shader_checker.hpp"

#include <tenon/text.hpp>

#include <array>
#include <ranges>

namespace tenon::gl {
namespace {

constexpr std::array sampler_names{"base_color_map",
                                   "metallic_roughness_map",
                                   "normal_map",
                                   "occlusion_map",
                                   "emissive_map",
                                   "sun_shadows",
                                   "spot_shadows",
                                   "point_shadows",
                                   "reflections",
                                   "probe_reflections",
                                   "objects",
                                   "morphs",
                                   "quads",
                                   "lights",
                                   "clusters",
                                   "scene_color_copy",
                                   "scene_depth_copy",
                                   "source",
                                   "bloom",
                                   "occlusion"};
static_assert(sampler_names.size() == std::to_underlying(Unit::first_of_shader));

/// Compiles and attaches one shader stage. Returns the compiler's messages.
std::string attach_stage(GLuint program, GLenum stage, const std::string& text) {
    const char* const pointer = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &pointer, nullptr);
    glCompileShader(shader);
    std::array<char, 1024> messages{};
    glGetShaderInfoLog(shader, messages.size(), nullptr, messages.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);  // OpenGL keeps the shader until the program is deleted.
    return messages.data();
}

}  // namespace

std::expected<void, std::string> Program::build(ProgramVariant variant, const ShaderText& shader) {
    const TimedZone zone{"Compile a shader"};
    features_ = variant.features;
    const ProgramSource source = source_of(variant, shader);
    name_ = glCreateProgram();
    const std::string vertex_messages = attach_stage(name_, GL_VERTEX_SHADER, source.vertex);
    const std::string fragment_messages = attach_stage(name_, GL_FRAGMENT_SHADER, source.fragment);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> link_messages{};
        glGetProgramInfoLog(name_, link_messages.size(), nullptr, link_messages.data());
        glDeleteProgram(std::exchange(name_, 0));
        return std::unexpected{concat(fragment_messages, vertex_messages, link_messages.data())};
    }
    if (const GLuint block = glGetUniformBlockIndex(name_, "Frame"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(name_, block, frame_block_binding);
    }
    for (const auto& [unit, sampler] : std::views::enumerate(sampler_names)) {
        glProgramUniform1i(name_, glGetUniformLocation(name_, sampler), static_cast<GLint>(unit));
    }
    GLint next_unit = std::to_underlying(Unit::first_of_shader);
    for (const std::string& sampler : shader.samplers) {
        glProgramUniform1i(name_, glGetUniformLocation(name_, sampler.c_str()), next_unit++);
    }
    return {};
}

GLint Program::uniform(const char* name) const {
    const auto [entry, is_new] = uniforms_.try_emplace(name, -1);
    if (is_new && name_ != 0) {
        entry->second = glGetUniformLocation(name_, name);
    }
    return entry->second;
}

void Programs::prepare(ProgramVariant variant, const ShaderText& shader) {
    Variants& variants = prepared_[shader];
    if (const auto [entry, is_new] = variants.try_emplace(variant);
        is_new && !entry->second.build(variant, shader)) {
        variants.erase(entry);  // get() reports the failure, if the program is ever needed.
    }
}

std::expected<const Program*, std::string> Programs::find_or_build(ProgramVariant variant,
                                                                   ShaderPrograms& shader) {
    if (const auto found = shader.prepared == nullptr ? prepared_.find(shader.text) : prepared_.end();
        found != prepared_.end()) {
        shader.prepared = &found->second;
    }
    if (shader.prepared != nullptr && !shader.variants.contains(variant)) {
        for (const auto& [prepared, program] : *shader.prepared) {
            if (builds_exact_ ? prepared == variant : prepared.covers(variant)) {
                return &program;
            }
        }
    }
    const auto [entry, is_new] = shader.variants.try_emplace(variant);
    const Program* const program = &entry->second;
    if (!is_new) {
        return program;
    }
    return entry->second.build(variant, shader.text).transform([program] { return program; });
}

const Program& Programs::get(ProgramKind kind, unsigned features) {
    const ProgramVariant variant = ProgramVariant{kind, features}.simplified();
    const auto built = find_or_build(variant, standard_);
    if (!built) {
        failure_ = fail(concat("the graphics driver cannot build the ", title_of(kind), " shader; ",
                               driver_advice, '\n', built.error()));
    }
    const Program& program = built ? **built : standard_.variants.at(variant);
    program.use();
    return program;
}

const Program* Programs::get(ProgramVariant variant, const std::shared_ptr<const Shader>& shader) {
    const auto [entry, is_new] = of_shaders_.try_emplace(shader);
    ShaderPrograms& known = entry->second;
    if (is_new) {
        known.text = text_of(shader.get());
    }
    if (known.has_failed) {
        return nullptr;
    }
    variant.features &= ~feature::parameters;  // A shader always reads them.
    const auto built = find_or_build(variant.simplified(), known);
    if (!built) {
        const AssetError error = first_compile_error(built.error(), shader.get());
        shader_problems_.push_back(
            {.message = concat("the graphics driver rejects the shader: ", error.message),
             .file = error.file.empty() && !shader->files.empty() ? shader->files.front() : error.file,
             .line = error.line});
        known.has_failed = true;
        return nullptr;
    }
    (*built)->use();
    return *built;
}

void Programs::collect() {
    std::erase_if(of_shaders_, [](const auto& entry) { return entry.first.expired(); });
}

void bind(Unit unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + std::to_underlying(unit));
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace tenon::gl
