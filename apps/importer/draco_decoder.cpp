#include "importer/draco_decoder.hpp"

#include <draco/compression/decode.h>

namespace tenon {

std::optional<gltf::DracoMesh> decode_draco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    draco::Mesh mesh;
    if (!draco::Decoder{}.DecodeBufferToGeometry(&buffer, &mesh).ok()) {
        return std::nullopt;
    }
    gltf::DracoMesh decoded;
    for (draco::FaceIndex face{0}; face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex corner : mesh.face(face)) {
            decoded.indices.push_back(corner.value());
        }
    }
    for (int index = 0; index < mesh.num_attributes(); ++index) {
        draco::PointAttribute& attribute = *mesh.attribute(index);
        attribute.set_normalized(false);
        const std::size_t width = std::max<std::size_t>(attribute.num_components(), 1);
        gltf::Elements<float> elements{.width = width,
                                       .numbers = std::vector<float>(mesh.num_points() * width)};
        for (draco::PointIndex point{0}; point < mesh.num_points(); ++point) {
            if (!attribute.ConvertValue(attribute.mapped_index(point),
                                        &elements.numbers[point.value() * width])) {
                return std::nullopt;
            }
        }
        decoded.attributes.emplace(attribute.unique_id(), std::move(elements));
    }
    return decoded;
}

}  // namespace tenon
