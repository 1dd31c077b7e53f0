#include "support/models/gltf_builder.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

void GltfBuilder::add_bytes(std::string_view bytes, std::string_view type, int component, std::size_t numbers,
                            std::string_view extra) {
    const std::size_t width = type == "SCALAR" ? 1
                              : type == "MAT4" ? 16
                                               : static_cast<std::size_t>(type.back() - '0');
    accessors_.push_back(concat(R"({"bufferView": )", views_.size(), R"(, "componentType": )", component,
                                R"(, "count": )", numbers / width, R"(, "type": ")", type, '"', extra, '}'));
    views_.push_back(
        concat(R"({"buffer": 0, "byteOffset": )", buffer_.size(), R"(, "byteLength": )", bytes.size(), '}'));
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
}

std::filesystem::path GltfBuilder::write(const Scratch& folder, const std::string& name,
                                         std::string_view members) const {
    std::string uri;
    for (const char letter : std::filesystem::path{name}.filename().string()) {
        uri += letter == ' ' ? "%20" : std::string{letter};
    }
    folder.write(name + ".bin", buffer_);
    return folder.write(name + ".gltf",
                        concat(R"({"asset": {"version": "2.0"}, "buffers": [{"uri": ")", uri,
                               R"(.bin", "byteLength": )", buffer_.size(), R"(}], "bufferViews": [)",
                               join_text(views_, ", "), R"(], "accessors": [)", join_text(accessors_, ", "),
                               "], ", members, '}'));
}

std::filesystem::path write_morphing_triangle(const Scratch& folder, const std::string& name) {
    GltfBuilder file;
    file.add<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 0, 0});
    file.add<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, 4, 0});
    file.add<float>("SCALAR", {0, 1});
    file.add<float>("SCALAR", {0, 0, 1, 0});
    return file.write(folder, name, R"("nodes": [{"name": "Face", "mesh": 0}],
        "meshes": [{"weights": [0, 0.5], "extras": {"targetNames": ["wide", "tall"]},
            "primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}, {"POSITION": 2}]}]}],
        "animations": [{"name": "widen", "samplers": [{"input": 3, "output": 4}],
            "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}])");
}

}  // namespace tenon::testing
