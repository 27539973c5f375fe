#include "render/passes/ScreenPass.h"
#include "tests/support/RenderTest.h"

class ScreenPassTest : public RenderTest {
    Q_OBJECT

private slots:
    void validationRejectsInconsistentPassLists() {
        const auto captureValidationError = [](const std::vector<ScreenPassDescriptor>& passes) {
            return captureError([&] { validateScreenPasses(passes); });
        };
        const ScreenPassDescriptor producer{.shader = "occlusion", .outputs = {"occlusionMap"}};
        const ScreenPassDescriptor consumer{.shader = "occlusionBlur", .inputs = {"occlusionMap"}};
        validateScreenPasses(std::vector{producer, consumer});
        VERIFY_CONTAINS(captureValidationError({consumer, producer}), "\"occlusionMap\", which no earlier pass");
        VERIFY_CONTAINS(captureValidationError({producer, {.shader = "occlusionBlur"}}), "not among its inputs");
        VERIFY_CONTAINS(captureValidationError({{.shader = "occlusion", .outputs = {"pictureMap"}, .downscale = 2}}),
                        "a downscale of 1");
    }

    void outputHasDeclaredFormatAndScale() {
        request.setScene({});
        const Device device(getBackend());
        GpuContext gpu(device.rhi());
        ScreenPass pass(
            {.shader = "occlusion", .outputs = {"occlusionMap"}, .format = QRhiTexture::RGBA16F, .downscale = 5});
        QRhiCommandBuffer* commands = nullptr;
        QCOMPARE(device.rhi().beginOffscreenFrame(&commands), QRhi::FrameOpSuccess);
        gpu.beginRecording(*commands);
        FrameContext frame(gpu, request);
        frame.canvas.setShaderInputs(frame.camera, frame.inputs);
        pass.run(frame);
        QCOMPARE(device.rhi().endOffscreenFrame(), QRhi::FrameOpSuccess);
        const QRhiTexture* output = frame.inputs.getTexture("occlusionMap").texture;
        QCOMPARE(output->format(), QRhiTexture::RGBA16F);
        QCOMPARE(output->pixelSize(), QSize(15, 15)); // The canvas has 64 + 2 * 4 pixels per side.
    }
};

CEL_TEST(ScreenPassTest);
#include "ScreenPassTest.moc"
