"""How pages say "loading", "please wait", "searching", "saving" and "processing", which no locale data has."""

import re

_WORDS = {
    "ar": "جار التحميل|جاري|جارٍ|يرجى الانتظار|الرجاء الانتظار",
    "bg": "зареждане|моля, изчакайте|запазване|обработка",
    "bn": "লোড হচ্ছে|অপেক্ষা করুন|খোঁজা হচ্ছে",
    "ca": "carregant|s'està carregant|espereu|cercant|desant|processant",
    "cs": "načítání|načítám|načítá se|čekejte|hledám|vyhledávání probíhá|ukládání|ukládám|zpracovávám",
    "da": "indlæser|vent venligst|søger|gemmer|behandler",
    "de": "wird geladen|werden geladen|lädt|lade|laden|bitte warten|suche läuft|wird gesucht|wird gespeichert|"
    "wird verarbeitet",
    "el": "φόρτωση|περιμένετε|γίνεται αναζήτηση|γίνεται αποθήκευση",
    "en": "loading|please wait|searching|saving|processing",
    "es": "cargando|espere|buscando|guardando|procesando",
    "et": "laadimine|laadin|palun oodake|otsin|salvestan",
    "fa": "در حال|صبر کنید|منتظر بمانید",
    "fi": "ladataan|odota|haetaan|tallennetaan|käsitellään",
    "fr": "chargement|patienter|patientez|recherche en cours|enregistrement|traitement",
    "he": "טוען|בטעינה|נא להמתין|אנא המתן|מחפש|שומר|מעבד",
    "hi": "लोड हो रहा है|प्रतीक्षा करें|खोज रहा है|सहेजा जा रहा है",
    "hr": "učitavanje|pričekajte|spremanje|obrada",
    "hu": "betöltés|kérjük, várjon|folyamatban|feldolgozás",
    "id": "memuat|harap tunggu|mohon tunggu|mencari|menyimpan|memproses",
    "it": "caricamento|attendere|attendi|ricerca in corso|salvataggio|elaborazione",
    "ja": "読み込み中|読込中|ロード中|お待ちください|検索中|保存中|処理中",
    "ko": "로딩 중|로딩중|로드 중|불러오는 중|기다려 주세요|검색 중|저장 중|처리 중",
    "lt": "įkeliama|kraunama|palaukite|ieškoma|saugoma",
    "lv": "ielādē|notiek ielāde|uzgaidiet|saglabā",
    "ms": "memuatkan|sila tunggu",
    "nb": "laster|vennligst vent|søker|lagrer",
    "nl": "bezig met|even geduld|wordt geladen",
    "pl": "ładowanie|wczytywanie|proszę czekać|trwa|zapisywanie|przetwarzanie",
    "pt": "carregando|a carregar|aguarde|pesquisando|a pesquisar|salvando|a guardar|processando",
    "ro": "se încarcă|așteptați|se caută|se salvează|se procesează",
    "ru": "загрузка|подождите|идёт поиск|идет поиск|сохранение",
    "sk": "načítava sa|načítavanie|čakajte|hľadá sa|ukladá sa",
    "sl": "nalaganje|počakajte|shranjevanje|obdelava",
    "sr": "учитавање|сачекајте|sačekajte|чување",
    "sv": "laddar|läser in|vänta|söker|sparar|bearbetar",
    "th": "กำลังโหลด|โปรดรอ|กรุณารอ|กำลังค้นหา|กำลังบันทึก|กำลังประมวลผล",
    "tr": "yükleniyor|bekleyin|aranıyor|kaydediliyor|işleniyor",
    "uk": "завантаження|зачекайте|триває пошук|збереження|обробка",
    "vi": "đang tải|vui lòng chờ|vui lòng đợi|đang tìm|đang lưu|đang xử lý",
    "zh": "加载中|正在加载|載入中|正在載入|请稍候|請稍候|搜索中|正在搜索|搜尋中|正在保存|儲存中|处理中|處理中",
}
_ANY = re.compile("|".join(rf"(?<![a-zà-ž])(?:{each})(?![a-zà-ž])" for each in _WORDS.values()), re.IGNORECASE)
_GOES_ON = re.compile(r"(?:\.\.\.|…|\d ?/ ?\d+|\d ?%)\W*$")
_LONGEST = 50


def says_busy(line: str) -> bool:
    """Such words alone, or in a short line that trails off or shows its progress."""
    line = line.strip()
    if len(line) > _LONGEST:
        return False
    return bool(_ANY.search(line) if _GOES_ON.search(line) else _ANY.fullmatch(line.strip("*.!()。")))
