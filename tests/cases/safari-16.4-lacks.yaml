# Names that other browsers have and Safari 16.4 lacks, or has only with a prefix. They are drawn from
# MDN's browser-compat-data 8.1.9 (CC0), without devices and media, and without any member whose name
# some object of Safari 16.4 has too.
globals: >-
  AbortPaymentEvent AbsoluteOrientationSensor Accelerometer AnimationTrigger AsyncDisposableStack
  BarcodeDetector BatteryManager BeforeInstallPromptEvent BrowserCaptureMediaStreamTrack
  BufferedChangeEvent CSPViolationReportBody CSSCounterStyleRule CSSFontFaceDescriptors
  CSSFontFeatureValuesMap CSSFunctionDeclarations CSSFunctionDescriptors CSSFunctionRule
  CSSMarginRule CSSNestedDeclarations CSSPageDescriptors CSSPositionTryDescriptors
  CSSPositionTryRule CSSPositionValue CSSPseudoElement CSSScopeRule CSSStartingStyleRule
  CSSStyleProperties CSSViewTransitionRule CanMakePaymentEvent CanvasPaintEvent CaptureController
  CaretPosition ChapterInformation CharacterBoundsUpdateEvent ClipboardChangeEvent CloseWatcher
  CommandEvent ContentVisibilityAutoStateChangeEvent CookieChangeEvent CookieStore
  CookieStoreManager CrashReportContext CreateMonitor CropTarget CustomStateSet DOMError
  DelegatedInkTrailPresenter DeprecationReportBody DeviceMotionEvent DeviceMotionEventAcceleration
  DeviceMotionEventRotationRate DeviceOrientationEvent DevicePosture DigitalCredential Directory
  DisposableStack DocumentPictureInPicture DocumentPictureInPictureEvent EditContext
  ElementGeometryUpdateEvent ElementImage EncodedAudioChunk EventCounts ExtendableCookieChangeEvent
  External EyeDropper FeaturePolicy FederatedCredential Fence FencedFrameConfig FetchLaterResult
  FileSystemObserver FileSystemSync FileSystemWritableFileStream Float16Array FontData
  FontFaceSetLoadEvent FragmentDirective GamepadPose GravitySensor Gyroscope HTMLCameraElement
  HTMLFencedFrameElement HTMLGeolocationElement HTMLMicrophoneElement HTMLModelElement
  HTMLSelectedContentElement HTMLUserMediaElement Highlight HighlightRegistry IDBRecord
  IdleDeadline IdleDetector ImageCapture ImageDecoder ImageTrack ImageTrackList Ink
  InputDeviceCapabilities InstallEvent InteractionContentfulPaint InterestEvent InternalError
  InterventionReportBody Keyboard KeyboardLayoutMap LanguageDetector LanguageModel
  LargestContentfulPaint LaunchParams LaunchQueue LayoutShift LayoutShiftAttribution
  LinearAccelerationSensor ManagedMediaSource ManagedSourceBuffer Metadata MouseScrollEvent
  NavigateEvent Navigation NavigationActivation NavigationCurrentEntryChangeEvent
  NavigationDestination NavigationHistoryEntry NavigationPrecommitController NavigationTransition
  NavigatorLogin NavigatorManagedData NavigatorUAData NetworkInformation NotRestoredReasonDetails
  NotRestoredReasons OTPCredential Observable OrientationSensor Origin PageRevealEvent
  PageSwapEvent PaintRenderingContext2D PaintSize PaintWorkletGlobalScope PasswordCredential
  PeriodicSyncEvent PeriodicSyncManager PermissionsPolicy PressureObserver PressureRecord Profiler
  ProtectedAudience QuotaExceededError ReadableByteStreamController ReadableStreamBYOBReader
  ReadableStreamBYOBRequest RelativeOrientationSensor RestrictionTarget Sanitizer Scheduler
  Scheduling ScreenDetailed ScreenDetails ScrollTimeline Sensor SensorErrorEvent Serial SerialPort
  SnapEvent StorageAccessHandle StorageBucket StorageBucketManager StyleMedia Subscriber Summarizer
  SuppressedError SyncEvent SyncManager TaskAttributionTiming TaskController
  TaskPriorityChangeEvent TaskSignal Temporal TextFormat TextFormatUpdateEvent TextUpdateEvent
  TimeEvent ToggleEvent Touch TouchEvent TouchList Translator TrustedHTML TrustedHTMLParserOptions
  TrustedScript TrustedScriptURL TrustedTypePolicy TrustedTypePolicyFactory URLPattern ViewTimeline
  ViewTransition ViewTransitionTypeSet Viewport VirtualKeyboard VisibilityStateEntry
  WGSLLanguageFeatures WebGLObject WebGLTimerQueryEXT WebSocketError WebSocketStream
  WindowControlsOverlay WindowControlsOverlayGeometryChangeEvent cancelIdleCallback cookieStore
  crashReport documentPictureInPicture fetchLater fullScreen getDefaultComputedStyle
  getScreenDetails launchQueue mozInnerScreenX mozInnerScreenY originAgentCluster pushManager
  queryLocalFonts requestIdleCallback requestResize scrollByLines scrollByPages scrollMaxX
  scrollMaxY setResizable showDirectoryPicker showOpenFilePicker showSaveFilePicker trustedTypes
  updateCommands
statics: >-
  AbortSignal.any ClipboardItem.supports Document.parseHTML Document.parseHTMLUnsafe
  Error.captureStackTrace Error.isError Iterator.concat Iterator.from Iterator.zip
  Iterator.zipKeyed JSON.isRawJSON JSON.rawJSON Map.groupBy Math.f16round Math.sumPrecise
  MediaSource.canConstructInDedicatedWorker Notification.maxActions Object.groupBy
  PaymentRequest.getSecurePaymentConfirmationCapabilities
  PaymentRequest.securePaymentConfirmationAvailability Promise.allKeyed Promise.allSettledKeyed
  Promise.try Promise.withResolvers RTCPeerConnection.cancelDiagnosticLogging
  RTCPeerConnection.startDiagnosticLogging RTCPeerConnection.stopDiagnosticLogging
  ReadableStream.from RegExp.escape Response.json SubtleCrypto.supports Symbol.asyncDispose
  Symbol.dispose URL.canParse URL.parse Uint8Array.fromBase64 Uint8Array.fromHex console.context
  console.exception
members: >-
  activeViewTransition adAuctionComponents adAuctionHeaders afterHTML afterHTMLUnsafe
  allowPaymentRequest appendHTML appendHTMLUnsafe ariaBrailleLabel ariaBrailleRoleDescription
  ariaColIndexText ariaDescription ariaNotify ariaRowIndexText attributionSrc backgroundFetch
  beforeHTML beforeHTMLUnsafe buildID bytes canLoadAdAuctionFencedFrame captureElementImage
  caretPositionFromPoint checkVisibility clearAppBadge clearElementGeometry
  clearOriginJoinedAdInterestGroups closedBy commandForElement controlsList cookieEnabled
  cookieStore cpuPerformance createAuctionNonce currentCSSZoom customElementRegistry
  deprecatedReplaceInURN deprecatedRunAdAuctionEnforcesKAnonymity deviceMemory devicePosture
  difference doNotTrack drawElementImage editContext elementTiming enableStyleSheetsForSet
  featurePolicy fetchPriority fileName focusGroup focusGroupStart fontKerning fontStretch
  fontVariantCaps fragmentDirective getAllRecords getAutoplayPolicy getBattery getComposedRanges
  getElementImageDefaultSize getElementTransform getFloat16 getHTML getInstalledRelatedApps
  getInterestGroupAdAuctionData getOrInsert getOrInsertComputed globalPrivacyControl
  hasPrivateToken hasRedemptionRecord hasUnpartitionedCookieAccess headingOffset headingReset
  hidePopover hrefTranslate imageSizes imageSrcset interestForElement intersection isDisjointFrom
  isHistoryNavigation isReloadNavigation isSubsetOf isSupersetOf joinAdInterestGroup
  lastModifiedDate lastStyleSheetSet leaveAdInterestGroup letterSpacing moveBefore mozAudioCaptured
  mozCaptureStreamUntilEnded mozDecodedFrames mozFragmentEnd mozFrameDelay mozGetMetadata
  mozHasAudio mozOpaque mozPaintedFrames mozParsedFrames mozPresentedFrames mozPrintCallback
  mozSetImageElement onDOMMouseScroll onMozMousePixelScroll paymentManager periodicSync popover
  popoverTargetAction popoverTargetElement preferredStyleSheetSet prependHTML prependHTMLUnsafe
  preservesPitch privateToken protectedAudience referenceTarget registerProtocolHandler
  releaseCapture removeRange replaceWithHTML replaceWithHTMLUnsafe requestClose requestMIDIAccess
  requestPaint requestStorageAccessFor runAdAuction scrollLeftMax scrollTopMax
  selectedStyleSheetSet setAppBadge setCapture setFloat16 setFromBase64 setFromHex setHTML
  setHTMLUnsafe setSinkId shadowRootClonable shadowRootCustomElementRegistry
  shadowRootDelegatesFocus shadowRootReferenceTarget shadowRootSerializable
  shadowRootSlotAssignment sharedStorageWritable showPopover sinkId startViewTransition
  storageBuckets styleSheetSets symmetricDifference taintEnabled targetAddressSpace textRendering
  textStream toArray toBase64 toHex toTemporalInstant togglePopover transferToFixedLength
  unicodeSets union unregisterProtocolHandler updateAdInterestGroups updateElementGeometry
  userAgentData virtualKeyboard virtualKeyboardPolicy wasDiscarded windowControlsOverlay
  wordSpacing writingSuggestions
properties: >-
  accent-color anchor-name anchor-scope animation-range animation-range-end animation-range-start
  animation-timeline animation-trigger backdrop-filter baseline-source border-shape
  box-decoration-break caret-animation caret-shape color-rendering column-height column-rule-break
  column-rule-inset column-rule-inset-cap column-rule-inset-cap-end column-rule-inset-cap-start
  column-rule-inset-end column-rule-inset-junction column-rule-inset-junction-end
  column-rule-inset-junction-start column-rule-inset-start column-rule-visibility-items column-wrap
  contain-intrinsic-block-size contain-intrinsic-height contain-intrinsic-inline-size
  contain-intrinsic-size contain-intrinsic-width content-visibility corner-block-end-shape
  corner-block-start-shape corner-bottom-left-shape corner-bottom-right-shape corner-bottom-shape
  corner-end-end-shape corner-end-start-shape corner-inline-end-shape corner-inline-start-shape
  corner-left-shape corner-right-shape corner-shape corner-start-end-shape corner-start-start-shape
  corner-top-left-shape corner-top-right-shape corner-top-shape counter-set d dynamic-range-limit
  field-sizing fit-tolerance flex-line-count font-language-override font-synthesis-position
  font-variant-emoji font-width forced-color-adjust frame-sizing hanging-punctuation
  hyphenate-character hyphenate-limit-chars hyphenate-limit-lines hyphens ime-mode initial-letter
  interactivity interest-delay interest-delay-end interest-delay-start interpolate-size mask-border
  mask-border-outset mask-border-repeat mask-border-slice mask-border-source mask-border-width
  math-depth math-shift object-view-box overflow-anchor overflow-block overflow-clip-margin
  overflow-inline overlay position-anchor position-area position-try position-try-fallbacks
  position-try-order position-visibility reading-flow reading-order row-rule row-rule-break
  row-rule-color row-rule-inset row-rule-inset-cap row-rule-inset-cap-end row-rule-inset-cap-start
  row-rule-inset-end row-rule-inset-junction row-rule-inset-junction-end
  row-rule-inset-junction-start row-rule-inset-start row-rule-style row-rule-visibility-items
  row-rule-width ruby-align ruby-overhang ruby-position rule rule-break rule-color rule-inset
  rule-inset-cap rule-inset-end rule-inset-junction rule-inset-start rule-overlap rule-style
  rule-visibility-items rule-width rx ry scroll-axis-lock scroll-initial-target scroll-marker-group
  scroll-target-group scroll-timeline scroll-timeline-axis scroll-timeline-name scrollbar-color
  scrollbar-gutter scrollbar-width speak text-autospace text-box text-box-edge text-box-trim
  text-decoration-inset text-decoration-skip-spaces text-fit text-justify text-size-adjust
  text-spacing-trim text-wrap text-wrap-mode text-wrap-style timeline-scope timeline-trigger
  timeline-trigger-activation-range timeline-trigger-activation-range-end
  timeline-trigger-activation-range-start timeline-trigger-active-range
  timeline-trigger-active-range-end timeline-trigger-active-range-start timeline-trigger-name
  timeline-trigger-source transition-behavior trigger-scope user-select view-timeline
  view-timeline-axis view-timeline-inset view-timeline-name view-transition-class
  view-transition-group view-transition-name view-transition-scope white-space-collapse
  white-space-trim window-drag wrap-inside
values: >-
  align-content:safe align-content:unsafe align-items:anchor-center align-items:flow-end
  align-items:flow-start align-items:safe align-items:unsafe align-self:anchor-center
  align-self:flow-end align-self:flow-start align-self:safe align-self:unsafe
  alignment-baseline:text-bottom alignment-baseline:text-top animation-duration:auto
  appearance:base-select background-clip:border-area background-image:image-set
  background-position-x:x-end background-position-x:x-start background-position-y:y-end
  background-position-y:y-start background-position:x-end background-position:x-start
  background-position:y-end background-position:y-start background:border-area background:x-end
  background:x-start background:y-end background:y-start baseline-shift:bottom
  baseline-shift:center baseline-shift:top block-size:anchor-size block-size:stretch bottom:anchor
  bottom:anchor-size break-after:always break-after:avoid break-before:always break-before:avoid
  column-rule-color:repeat columns:column-height contain:style container-type:anchored
  container-type:scroll-state content:image-set counter-reset:reversed display:grid-lanes
  display:inline-grid-lanes display:math display:ruby display:ruby-base display:ruby-base-container
  display:ruby-text display:ruby-text-container dominant-baseline:text-bottom
  dominant-baseline:text-top flex-basis:stretch flex-flow:balance flex-wrap:balance flex:stretch
  font-family:math font-size-adjust:from-font font-size-adjust:two-values font-size:math
  font-synthesis-style:oblique-only font-synthesis:position font-variant:emoji font-variant:text
  font-variant:unicode height:anchor-size height:stretch image-rendering:smooth
  inline-size:anchor-size inline-size:stretch inset-block-end:anchor inset-block-end:anchor-size
  inset-block-start:anchor inset-block-start:anchor-size inset-block:anchor inset-block:anchor-size
  inset-inline-end:anchor inset-inline-end:anchor-size inset-inline-start:anchor
  inset-inline-start:anchor-size inset-inline:anchor inset-inline:anchor-size inset:anchor
  inset:anchor-size justify-content:safe justify-content:unsafe justify-items:anchor-center
  justify-items:flow-end justify-items:flow-start justify-self:anchor-center justify-self:flow-end
  justify-self:flow-start left:anchor left:anchor-size letter-spacing:percentages line-clamp:none
  list-style-type:ethiopic-halehame list-style-type:ethiopic-halehame-am list-style-type:symbols
  list-style:symbols margin-block-end:anchor-size margin-block-start:anchor-size
  margin-block:anchor-size margin-bottom:anchor-size margin-inline-end:anchor-size
  margin-inline-start:anchor-size margin-inline:anchor-size margin-left:anchor-size
  margin-right:anchor-size margin-top:anchor-size margin:anchor-size mask-clip:border-box
  mask-clip:content-box mask-clip:fill-box mask-clip:no-clip mask-clip:padding-box
  mask-clip:stroke-box mask-clip:view-box mask-origin:border-box mask-origin:content-box
  mask-origin:fill-box mask-origin:padding-box mask-origin:stroke-box mask-origin:view-box
  mask-position:x-end mask-position:x-start mask-position:y-end mask-position:y-start
  mask:border-box mask:content-box mask:fill-box mask:no-clip mask:padding-box mask:stroke-box
  mask:view-box mask:x-end mask:x-start mask:y-end mask:y-start max-block-size:anchor-size
  max-block-size:stretch max-height:anchor-size max-height:stretch max-inline-size:anchor-size
  max-inline-size:stretch max-width:anchor-size max-width:stretch min-block-size:anchor-size
  min-block-size:stretch min-height:anchor-size min-height:stretch min-inline-size:anchor-size
  min-inline-size:stretch min-width:anchor-size min-width:stretch object-position:x-end
  object-position:x-start object-position:y-end object-position:y-start offset-anchor:x-end
  offset-anchor:x-start offset-anchor:y-end offset-anchor:y-start offset-path:border-box
  offset-path:content-box offset-path:fill-box offset-path:margin-box offset-path:none
  offset-path:padding-box offset-path:stroke-box offset-path:url offset-path:view-box
  offset-position:normal offset-position:x-end offset-position:x-start offset-position:y-end
  offset-position:y-start offset:normal offset:x-end offset:x-start offset:y-end offset:y-start
  overscroll-behavior-block:chain overscroll-behavior-inline:chain overscroll-behavior-x:chain
  overscroll-behavior-y:chain overscroll-behavior:chain page-break-after:avoid
  page-break-before:avoid perspective-origin:x-end perspective-origin:x-start
  perspective-origin:y-end perspective-origin:y-start place-items:anchor-center
  place-items:flow-end place-items:flow-start place-self:anchor-center place-self:flow-end
  place-self:flow-start right:anchor right:anchor-size scroll-snap-type:pair
  shape-image-threshold:percentages shape-outside:path shape-outside:rect shape-outside:xywh
  text-decoration-line:grammar-error text-decoration-line:spelling-error
  text-decoration-thickness:percentage text-decoration:auto text-decoration:dashed
  text-decoration:dotted text-decoration:double text-decoration:from-font
  text-decoration:grammar-error text-decoration:solid text-decoration:spelling-error
  text-decoration:transparent text-decoration:wavy text-emphasis-position:auto text-overflow:string
  text-transform:full-size-kana text-transform:full-width text-transform:math-auto
  text-underline-offset:percentage text-underline-position:left text-underline-position:right
  top:anchor top:anchor-size touch-action:pan-down touch-action:pan-left touch-action:pan-right
  touch-action:pan-up transition:transition-behavior vertical-align:alphabetic
  vertical-align:center vertical-align:central vertical-align:first vertical-align:hanging
  vertical-align:ideographic vertical-align:last vertical-align:mathematical white-space:collapse
  white-space:discard-after white-space:discard-before white-space:discard-inner white-space:none
  white-space:preserve white-space:preserve-breaks white-space:preserve-spaces white-space:wrap
  width:anchor-size width:stretch word-break:auto-phrase word-spacing:percentages
  writing-mode:sideways-lr writing-mode:sideways-rl
functions: >-
  alpha anchor anchor-size calc-size contrast-color cross-origin dynamic-range-limit-mix if
  image-set integrity light-dark paint progress random random-item rect referrer-policy shape
  sibling-count sibling-index superellipse type xywh
selectors: >-
  active-view-transition active-view-transition-type checkmark column details-content field-content
  grammar-error has-slotted heading highlight host-context interest-button interest-source
  interest-target navigation-source nesting open picker picker-icon popover-open scroll-button
  scroll-marker scroll-marker-group search-text spelling-error state target-after target-before
  target-current target-text user-invalid user-valid view-transition view-transition-group
  view-transition-group-children view-transition-image-pair view-transition-new view-transition-old
  xr-overlay
at_rules: >-
  counter-style function page position-try scope starting-style view-transition
